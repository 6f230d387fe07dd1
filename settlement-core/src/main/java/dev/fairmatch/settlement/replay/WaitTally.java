package dev.fairmatch.settlement.replay;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Counts items by the days that they waited. */
final class WaitTally {
    private long[] itemsByDays = new long[16];
    private int sellers;

    void addSeller() {
        sellers++;
    }

    void add(int days) {
        if (days >= itemsByDays.length) {
            itemsByDays = Arrays.copyOf(itemsByDays, 2 * days);
        }
        itemsByDays[days]++;
    }

    Waits waits() {
        long items = LongStream.of(itemsByDays).sum();
        long totalDays = IntStream.range(0, itemsByDays.length)
                .mapToLong(days -> days * itemsByDays[days])
                .sum();
        return new Waits(
                sellers,
                items,
                (double) totalDays / Math.max(1, items),
                daysAt((items + 1) / 2),
                daysAt((items * 95 + 99) / 100),
                daysAt(items));
    }

    private int daysAt(long rank) {
        int days = 0;
        for (long seen = itemsByDays[0]; seen < rank; seen += itemsByDays[days]) {
            days++;
        }
        return days;
    }
}
