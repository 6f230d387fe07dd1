package dev.fairmatch.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Sorts indexes without boxing them. */
public final class Order {
    private static final int DIGIT_BITS = 11;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private Order() {}

    /**
     * Returns the items by rising key. Equal keys keep their order, so sort by the least significant key first.
     *
     * <p>A radix sort: most keys here are small numbers, which take one pass.
     */
    public static int[] by(int[] items, IntUnaryOperator key) {
        long[] entries = new long[items.length];
        int varyingBits = 0;
        for (int i = 0; i < items.length; i++) {
            entries[i] = (long) items[i] << Integer.SIZE
                    | Integer.toUnsignedLong(key.applyAsInt(items[i]) ^ Integer.MIN_VALUE);
            varyingBits |= (int) (entries[i] ^ entries[0]);
        }
        long[] spare = new long[varyingBits == 0 ? 0 : items.length];
        for (int shift = 0; shift < Integer.SIZE; shift += DIGIT_BITS) {
            if ((varyingBits >>> shift & DIGIT_MASK) != 0) {
                long[] sorted = byDigit(entries, shift, spare);
                spare = entries;
                entries = sorted;
            }
        }
        int[] sorted = new int[items.length];
        for (int i = 0; i < sorted.length; i++) {
            sorted[i] = (int) (entries[i] >> Integer.SIZE);
        }
        return sorted;
    }

    /** Maps doubles to longs in the opposite order. Adding zero makes the two zeros one. */
    public static long falling(double value) {
        long bits = Double.doubleToLongBits(value + 0.0);
        return bits < 0 ? bits & Long.MAX_VALUE : ~bits;
    }

    /** The numbers from 0 up to {@code count}. */
    public static int[] upTo(int count) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = i;
        }
        return numbers;
    }

    /** The items that pass a test, in the same order. */
    public static int[] filter(int[] items, IntPredicate test) {
        int[] kept = new int[items.length];
        int count = 0;
        for (int item : items) {
            if (test.test(item)) {
                kept[count++] = item;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** The values at these indexes. */
    public static int[] select(int[] values, int[] indexes) {
        int[] selected = new int[indexes.length];
        for (int i = 0; i < indexes.length; i++) {
            selected[i] = values[indexes[i]];
        }
        return selected;
    }

    /** For each number in a permutation, its place there. */
    public static int[] inverse(int[] order) {
        int[] places = new int[order.length];
        for (int place = 0; place < order.length; place++) {
            places[order[place]] = place;
        }
        return places;
    }

    private static long[] byDigit(long[] entries, int shift, long[] sorted) {
        int[] starts = new int[DIGIT_MASK + 2];
        for (long entry : entries) {
            starts[((int) entry >>> shift & DIGIT_MASK) + 1]++;
        }
        for (int digit = 0; digit <= DIGIT_MASK; digit++) {
            starts[digit + 1] += starts[digit];
        }

        for (long entry : entries) {
            sorted[starts[(int) entry >>> shift & DIGIT_MASK]++] = entry;
        }
        return sorted;
    }
}
