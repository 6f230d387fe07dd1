package dev.fairmatch.internal;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Visits items in order of priority, where taking one rules out many others.
 *
 * <p>Most items are ruled out before their turn, so sorting them all would be wasted. This sorts the foremost eighth,
 * visits it, drops what is no longer live, and repeats.
 */
public final class Greedy {
    private static final int SAMPLE = 64;
    private static final int TIERS = 8;

    private final IntUnaryOperator[] keys;

    /** Lower keys go first. The first key is the most significant, and items that tie on all keep their order. */
    public Greedy(IntUnaryOperator... keys) {
        this.keys = keys.clone();
    }

    /**
     * Takes each item below {@code count} that is still live when its turn comes.
     *
     * @param isLive may only ever change to false, and must for an item that is taken
     */
    public void run(int count, IntPredicate isLive, IntConsumer take) {
        int[] live = new int[count];
        Arrays.setAll(live, item -> item);
        for (int size = keep(live, count, isLive); size > 0; size = keep(live, size, isLive)) {
            for (int item : sorted(foremost(live, size))) {
                if (isLive.test(item)) {
                    take.accept(item);
                }
            }
        }
    }

    private int[] foremost(int[] items, int size) {
        if (size <= SAMPLE) {
            return Arrays.copyOf(items, size);
        }
        int[] sample = new int[SAMPLE];
        Arrays.setAll(sample, i -> items[(int) ((long) i * size / SAMPLE)]);
        int last = sorted(sample)[SAMPLE / TIERS];
        int[] bounds = Arrays.stream(keys).mapToInt(key -> key.applyAsInt(last)).toArray();
        IntStream.Builder tier = IntStream.builder();
        for (int i = 0; i < size; i++) {
            if (isWithin(items[i], bounds)) {
                tier.add(items[i]);
            }
        }
        return tier.build().toArray();
    }

    private boolean isWithin(int item, int[] bounds) {
        for (int i = 0; i < keys.length; i++) {
            int key = keys[i].applyAsInt(item);
            if (key != bounds[i]) {
                return key < bounds[i];
            }
        }
        return true;
    }

    private int[] sorted(int[] items) {
        int[] order = items;
        for (int i = keys.length - 1; i >= 0; i--) {
            order = Order.by(order, keys[i]);
        }
        return order;
    }

    private static int keep(int[] items, int size, IntPredicate test) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (test.test(items[i])) {
                items[kept++] = items[i];
            }
        }
        return kept;
    }
}
