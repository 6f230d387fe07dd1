package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Participant;
import java.util.Arrays;
import java.util.List;

/** The block filter or the history filter: the pairs that a log keeps apart on one date. */
final class BarredPairs {
    private static final int[] NONE = {};

    private final int[][] barred;
    private final int[] lastDay;

    /** Spares a look into memory for each pair. */
    private final boolean isEmpty;

    /** Entries dated from {@code firstDay} to {@code lastPastDay} bar their pairs, as do those made for good. */
    BarredPairs(PairLog log, List<Participant> participants, long firstDay, long lastPastDay, Workers workers) {
        int count = participants.size();
        int[] indexes = log.indexesAmong(participants);

        int[] lastDay = new int[count];
        Arrays.fill(lastDay, Integer.MIN_VALUE);
        log.forEach(indexes, (a, b, day, forGood) -> {
            if (day <= lastPastDay && a != Snapshot.NOBODY) {
                lastDay[a] = Math.max(lastDay[a], day);
            }
            if (day <= lastPastDay && b != Snapshot.NOBODY) {
                lastDay[b] = Math.max(lastDay[b], day);
            }
        });

        // One pass sizes each member's list and a second fills it.
        int[] sizes = new int[count];
        log.forEach(indexes, barring(firstDay, lastPastDay, (member, other) -> sizes[member]++));
        int[][] barred = new int[count][];
        Arrays.setAll(barred, member -> sizes[member] == 0 ? NONE : new int[sizes[member]]);
        log.forEach(
                indexes, barring(firstDay, lastPastDay, (member, other) -> barred[member][--sizes[member]] = other));
        workers.forEachItem(count, member -> barred[member] = sortedDistinct(barred[member]));
        this.barred = barred;
        this.lastDay = lastDay;
        this.isEmpty = Arrays.stream(barred).allMatch(list -> list.length == 0);
    }

    /** Bars nobody. */
    BarredPairs(int members) {
        this.barred = new int[0][];
        this.lastDay = new int[members];
        this.isEmpty = true;
    }

    boolean contains(int member, int other) {
        return !isEmpty && Arrays.binarySearch(barred[member], other) >= 0;
    }

    /** The epoch day of the member's last entry before the run's date; lower than any if they have none. */
    int lastDay(int member) {
        return lastDay[member];
    }

    int hashOf(int member) {
        return 31 * Arrays.hashCode(barred[member]) + lastDay[member];
    }

    private static PairLog.Visitor barring(long firstDay, long lastPastDay, Bar bar) {
        return (a, b, day, forGood) -> {
            boolean coolingDown = firstDay <= day && day <= lastPastDay;
            if ((forGood || coolingDown) && a != Snapshot.NOBODY && b != Snapshot.NOBODY) {
                bar.from(a, b);
                bar.from(b, a);
            }
        };
    }

    private static int[] sortedDistinct(int[] members) {
        Arrays.sort(members);
        int kept = 0;
        for (int member : members) {
            if (kept == 0 || members[kept - 1] != member) {
                members[kept++] = member;
            }
        }
        return kept == members.length ? members : Arrays.copyOf(members, kept);
    }

    @FunctionalInterface
    private interface Bar {
        void from(int member, int other);
    }
}
