package dev.fairmatch.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Visits items in order of priority, where taking one rules out many others.
 *
 * <p>Most items are ruled out before their turn, so sorting them all would be wasted. This sorts the foremost eighth,
 * visits it, drops what is no longer live, and repeats.
 */
public final class Greedy {
    private static final int SAMPLE = 64;
    private static final int TIERS = 8;
    private static final int SMALL_TIER = 4096;

    private final Workers workers;
    private final IntUnaryOperator[] keys;

    /** Lower keys go first. The first key is the most significant, and items that tie on all keep their order. */
    public Greedy(Workers workers, IntUnaryOperator... keys) {
        this.workers = workers;
        this.keys = keys.clone();
    }

    /**
     * Takes each item below {@code count} that is still live when its turn comes. Only the taking keeps to the caller's thread.
     *
     * @param isLive may only ever change to false, and must for an item that is taken
     */
    public void run(int count, IntPredicate isLive, IntConsumer take) {
        BitSet all = new BitSet(count);
        all.set(0, count);
        for (BitSet live = filter(all, isLive); !live.isEmpty(); live = filter(live, isLive)) {
            for (int item : sorted(foremost(live))) {
                if (isLive.test(item)) {
                    take.accept(item);
                }
            }
        }
    }

    private int[] foremost(BitSet live) {
        int[] sample = new int[SAMPLE];
        Arrays.setAll(sample, i -> live.nextSetBit((int) ((long) i * live.length() / SAMPLE)));
        // A few items are not worth another pass.
        int last = sorted(sample)[live.cardinality() < SMALL_TIER ? SAMPLE - 1 : SAMPLE / TIERS];
        int[] bounds = Arrays.stream(keys).mapToInt(key -> key.applyAsInt(last)).toArray();
        return filter(live, item -> isWithin(item, bounds)).stream().toArray();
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

    private BitSet filter(BitSet items, IntPredicate test) {
        long[] words = items.toLongArray();
        workers.forEachItem(words.length, word -> {
            long kept = 0;
            for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                kept |= (test.test(word * Long.SIZE + bit) ? 1L : 0L) << bit;
            }
            words[word] = kept;
        });
        return BitSet.valueOf(words);
    }
}
