package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everyone's lists, which any thread may add to, with thresholds that start at a guess and rise as the lists fill. */
final class SharedLists {
    private static final int LOCKS = 4096;

    private final TopLists lists;
    private final float[] guesses;
    /** Read without a lock: a stale threshold is only a lower one. */
    private final float[] thresholds;

    private final Object[] locks = Stream.generate(Object::new).limit(LOCKS).toArray();

    SharedLists(Snapshot snapshot, int depth, float[] guesses) {
        this.lists = new TopLists(snapshot, Order.upTo(snapshot.size()), depth);
        this.guesses = guesses;
        this.thresholds = guesses.clone();
    }

    float threshold(int member) {
        return thresholds[member];
    }

    void offer(int member, int candidate, double score) {
        synchronized (locks[member % LOCKS]) {
            if (lists.wouldTake(member, candidate, score)) {
                lists.add(member, candidate, score);
                float threshold = (float) lists.threshold(member);
                if (threshold > thresholds[member]) {
                    thresholds[member] = threshold;
                }
            }
        }
    }

    /** Once all is offered: the members whose guess was too high, so that their lists may lack someone. */
    int[] unproven() {
        return IntStream.range(0, guesses.length)
                .filter(member -> guesses[member] > (float) lists.threshold(member))
                .toArray();
    }

    int[][] toArrays() {
        int[][] arrays = new int[guesses.length][];
        lists.copyTo(arrays);
        return arrays;
    }
}
