package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.stream.Stream;

/** Everyone's lists, which any thread may add to, with thresholds that start at a guess and rise as the lists fill. */
final class SharedLists {
    private static final int LOCKS = 4096;

    /** A thread keeps to a few hundred neighbours for a while, so their lock stays in its cache. */
    private static final int MEMBERS_PER_LOCK = 256;

    /** To be read once all is offered. */
    final TopLists lists;

    /** Read without a lock: a stale threshold is only a lower one. */
    private final float[] thresholds;

    private final Object[] locks = Stream.generate(Object::new).limit(LOCKS).toArray();

    SharedLists(Snapshot snapshot, int depth, float[] guesses) {
        this.lists = new TopLists(snapshot, Order.upTo(snapshot.size()), depth);
        this.thresholds = guesses.clone();
    }

    float threshold(int member) {
        return thresholds[member];
    }

    /** Returns whether the member's threshold rose. */
    boolean offer(int member, int candidate, double score) {
        synchronized (locks[member / MEMBERS_PER_LOCK % LOCKS]) {
            if (lists.wouldTake(member, candidate, score)) {
                lists.add(member, candidate, score);
                float threshold = (float) lists.threshold(member);
                if (threshold > thresholds[member]) {
                    thresholds[member] = threshold;
                    return true;
                }
            }
            return false;
        }
    }
}
