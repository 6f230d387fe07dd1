package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Participant;
import java.util.Arrays;
import java.util.List;

/**
 * The block filter or the history filter: the pairs that a log keeps apart on one date.
 *
 * <p>Each member has a small hash table of their barred partners with higher indexes, so a look-up reads one cache line,
 * and a scan keeps returning to the same few tables.
 */
final class BarredPairs {
    /** Never a partner, who is the higher index of a pair. */
    private static final int FREE = 0;

    /** Fewer would not repay another thread. */
    private static final int PLACES_PER_FILLER = 1 << 16;

    private final int[] starts;
    private final int[] partners;
    private final int[] lastDay;

    /** Entries dated from {@code firstDay} to {@code lastPastDay} bar their pairs, as do those made for good. */
    BarredPairs(PairLog log, List<Participant> participants, long firstDay, long lastPastDay, Workers workers) {
        EntryTest bars = (a, b, day, forGood) -> isPair(a, b) && (forGood || (firstDay <= day && day <= lastPastDay));
        int count = participants.size();
        int[] indexes = log.indexesAmong(participants);
        Workers.Both<int[], int[]> counted = workers.both(
                () -> lastDays(log, indexes, count, lastPastDay), () -> tableStarts(log, indexes, count, bars));
        this.lastDay = counted.first();
        this.starts = counted.second();
        this.partners = new int[starts[count]];
        // Each reads the whole log, and fills only its own members' tables.
        int fillers = Math.min(workers.threads(), 1 + partners.length / PLACES_PER_FILLER);
        workers.forEachTask(
                fillers,
                filler -> log.forEach(indexes, (a, b, day, forGood) -> {
                    if (Math.min(a, b) % fillers == filler && bars.test(a, b, day, forGood)) {
                        partners[placeOf(Math.min(a, b), Math.max(a, b))] = Math.max(a, b);
                    }
                }),
                () -> {});
    }

    /** Bars nobody. */
    BarredPairs(int members) {
        this.starts = new int[members + 1];
        this.partners = new int[0];
        this.lastDay = new int[members];
    }

    boolean contains(int a, int b) {
        int lower = Math.min(a, b);
        return partners.length > 0
                && starts[lower] < starts[lower + 1]
                && partners[placeOf(lower, Math.max(a, b))] != FREE;
    }

    /** Starts to bring into the cache what {@link #contains} will read. The result means nothing. */
    int touch(int a, int b) {
        return partners.length == 0
                ? 0
                : partners[Math.min(firstPlaceOf(Math.min(a, b), Math.max(a, b)), partners.length - 1)];
    }

    /** The epoch day of the member's last entry before the run's date; lower than any if they have none. */
    int lastDay(int member) {
        return lastDay[member];
    }

    /** The same whatever the log's order and repeats, since a free place mixes to zero. */
    int hashOf(int member) {
        int hash = lastDay[member];
        for (int place = starts[member]; place < starts[member + 1]; place++) {
            hash += (int) Ties.mix(partners[place]);
        }
        return hash;
    }

    /** Where the partner is, or would go. */
    private int placeOf(int lower, int higher) {
        int place = firstPlaceOf(lower, higher);
        while (partners[place] != higher && partners[place] != FREE) {
            place = place + 1 < starts[lower + 1] ? place + 1 : starts[lower];
        }
        return place;
    }

    private int firstPlaceOf(int lower, int higher) {
        int size = starts[lower + 1] - starts[lower];
        return starts[lower] + (int) ((Integer.toUnsignedLong(higher * 0x9E3779B1) * size) >>> Integer.SIZE);
    }

    private static int[] lastDays(PairLog log, int[] indexes, int members, long lastPastDay) {
        int[] lastDays = new int[members];
        Arrays.fill(lastDays, Integer.MIN_VALUE);
        log.forEach(indexes, (a, b, day, forGood) -> {
            if (day <= lastPastDay && a != Snapshot.NOBODY) {
                lastDays[a] = Math.max(lastDays[a], day);
            }
            if (day <= lastPastDay && b != Snapshot.NOBODY) {
                lastDays[b] = Math.max(lastDays[b], day);
            }
        });
        return lastDays;
    }

    private static int[] tableStarts(PairLog log, int[] indexes, int members, EntryTest bars) {
        int[] sizes = new int[members];
        log.forEach(indexes, (a, b, day, forGood) -> {
            if (bars.test(a, b, day, forGood)) {
                sizes[Math.min(a, b)]++;
            }
        });
        int[] starts = new int[members + 1];
        for (int member = 0; member < members; member++) {
            // At least one place stays free, which ends a search.
            starts[member + 1] = Math.addExact(starts[member], sizes[member] + (sizes[member] + 1) / 2);
        }
        return starts;
    }

    private static boolean isPair(int a, int b) {
        return a != b && a != Snapshot.NOBODY && b != Snapshot.NOBODY;
    }

    @FunctionalInterface
    private interface EntryTest {
        boolean test(int a, int b, int epochDay, boolean forGood);
    }
}
