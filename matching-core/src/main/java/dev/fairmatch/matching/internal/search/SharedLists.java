package dev.fairmatch.matching.internal.search;

import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;

/** Everyone's lists, which any thread may add to, with thresholds that start at a guess and rise as the lists fill. */
final class SharedLists {
    /** Few enough that most of a batch falls under one, and enough that threads seldom meet. */
    private static final int LOCKS = 256;

    /** To be read once all is offered. */
    final TopLists lists;
    /** Read without a lock: a stale threshold is only a lower one. */
    private final float[] thresholds;

    private final Object[] locks = new Object[LOCKS];
    /** Members who differ only in so many low bits share a lock. */
    private final int lockShift;

    SharedLists(Snapshot snapshot, int[] everyone, int depth, float[] guesses) {
        this.lists = new TopLists(snapshot, everyone, depth);
        this.thresholds = guesses.clone();
        this.lockShift = Integer.SIZE - Integer.numberOfLeadingZeros(everyone.length / LOCKS);
        Arrays.setAll(locks, lock -> new Object());
    }

    float threshold(int member) {
        return thresholds[member];
    }

    void take(Offers offers) {
        int touched = 0;
        for (int i = 0; i < offers.size; i++) {
            touched += lists.touch(offers.members[i]);
        }
        offers.touched = touched;
        for (int i = 0; i < offers.size; ) {
            int lock = offers.members[i] >> lockShift;
            synchronized (locks[lock]) {
                for (; i < offers.size && offers.members[i] >> lockShift == lock; i++) {
                    take(offers.members[i], offers.candidates[i], offers.scores[i]);
                }
            }
        }
    }

    /** One final score, of a scorer that has no vectors. */
    void offer(int member, int candidate, double score) {
        if ((float) score >= thresholds[member]) {
            synchronized (locks[member >> lockShift]) {
                take(member, candidate, score);
            }
        }
    }

    private void take(int member, int candidate, double score) {
        if (lists.offer(member, candidate, score)) {
            thresholds[member] = Math.max(thresholds[member], (float) lists.threshold(member));
        }
    }
}
