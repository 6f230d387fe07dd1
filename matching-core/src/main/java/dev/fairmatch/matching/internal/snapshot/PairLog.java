package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Participant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/** Dated pairs of ids, such as blocks or introductions. Each id is stored once, and entries refer to it by number. */
public final class PairLog {
    private static final int INTS_PER_ENTRY = 3;
    private static final int PAGE_ENTRIES = 4096;
    private static final int MAX_ENTRIES = 1_000_000_000;

    private final Map<String, Integer> numbers;
    private final List<int[]> pages;
    private final int size;

    private PairLog(Builder builder) {
        this.numbers = new HashMap<>(builder.numbers);
        // The pages are shared: the builder only ever writes past this log's end.
        this.pages = List.copyOf(builder.pages);
        this.size = builder.size;
    }

    public void forEach(Market.IntroductionVisitor visitor) {
        String[] ids = new String[numbers.size()];
        numbers.forEach((id, number) -> ids[number] = id);
        forEach(
                Order.upTo(ids.length),
                (a, b, day, forGood) -> visitor.visit(ids[a], ids[b], LocalDate.ofEpochDay(day), forGood));
    }

    /** How many others each participant is paired with on one date, whether those take part or not. */
    public int[] partnersOn(LocalDate date, List<Participant> participants) {
        long today = date.toEpochDay();
        LongStream.Builder pairs = LongStream.builder();
        forEach(Order.upTo(numbers.size()), (a, b, day, forGood) -> {
            if (day == today && a != b) {
                pairs.add((long) Math.min(a, b) << Integer.SIZE | Math.max(a, b));
            }
        });
        long[] sorted = pairs.build().sorted().toArray();
        int[] indexes = indexesAmong(participants);
        int[] counts = new int[participants.size()];
        for (int i = 0; i < sorted.length; i++) {
            for (int member : new int[] {indexes[(int) (sorted[i] >> Integer.SIZE)], indexes[(int) sorted[i]]}) {
                if (member != Snapshot.NOBODY && (i == 0 || sorted[i] != sorted[i - 1])) {
                    counts[member]++;
                }
            }
        }
        return counts;
    }

    Set<String> ids() {
        return numbers.keySet();
    }

    /** For each id's number, its index among the participants, or {@link Snapshot#NOBODY}. */
    int[] indexesAmong(List<Participant> participants) {
        int[] indexes = new int[numbers.size()];
        Arrays.fill(indexes, Snapshot.NOBODY);
        for (int index = 0; size > 0 && index < participants.size(); index++) {
            Integer number = numbers.get(participants.get(index).id());
            if (number != null) {
                indexes[number] = index;
            }
        }
        return indexes;
    }

    /** Visits each entry, with its ids translated by {@link #indexesAmong}. */
    void forEach(int[] indexes, Visitor visitor) {
        for (int entry = 0; entry < size; entry++) {
            int[] page = pages.get(entry / PAGE_ENTRIES);
            int at = entry % PAGE_ENTRIES * INTS_PER_ENTRY;
            visitor.visit(indexes[page[at]], indexes[page[at + 1]], page[at + 2] >> 1, (page[at + 2] & 1) != 0);
        }
    }

    @FunctionalInterface
    interface Visitor {
        void visit(int a, int b, int epochDay, boolean forGood);
    }

    /** Appends entries. */
    public static final class Builder {
        private final Map<String, Integer> numbers = new HashMap<>();
        private final List<int[]> pages = new ArrayList<>();
        private int size;

        public void add(String a, String b, LocalDate date, boolean forGood) {
            if (size == MAX_ENTRIES) {
                throw new IllegalArgumentException(
                        "a market holds at most " + MAX_ENTRIES + " blocks, and as many introductions");
            }
            if (size % PAGE_ENTRIES == 0) {
                pages.add(new int[PAGE_ENTRIES * INTS_PER_ENTRY]);
            }
            int[] page = pages.get(size / PAGE_ENTRIES);
            int at = size % PAGE_ENTRIES * INTS_PER_ENTRY;
            page[at] = numberOf(a);
            page[at + 1] = numberOf(b);
            page[at + 2] = (int) date.toEpochDay() << 1 | (forGood ? 1 : 0);
            size++;
        }

        public PairLog build() {
            return new PairLog(this);
        }

        private int numberOf(String id) {
            Integer number = numbers.get(id);
            if (number == null) {
                number = numbers.size();
                numbers.put(id, number);
            }
            return number;
        }
    }
}
