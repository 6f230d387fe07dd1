package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.Snapshot;

/**
 * Scores each pair once, for the member with the lower index, and offers it to both. The sieve must hold everyone, so
 * that a lane is a member, and a kernel's score must serve for either side.
 */
final class TwoWaySweep implements Sweep {
    private final Sieve sieve;
    private final PairTest wanted;
    private final TopLists top;
    private final Askers queries;
    private final SharedLists shared;
    private final Prefetching survivors;
    private final Sieve.Screen screen;
    private final Runs later = new Runs();

    TwoWaySweep(Snapshot snapshot, Sieve sieve, PairTest wanted, TopLists top, Askers queries, SharedLists shared) {
        this.sieve = sieve;
        this.wanted = wanted;
        this.top = top;
        this.queries = queries;
        this.shared = shared;
        this.survivors = new Prefetching(snapshot, shared.lists, this::survived);
        this.screen = sieve.screen(queries, survivors);
    }

    @Override
    public void over(int[] places, Runs runs) {
        later.clear();
        later.coverPart(runs, top.askers[0], Integer.MAX_VALUE);
        if (later.size() > 0) {
            screen.over(places, later);
            survivors.flush();
        }
    }

    private void survived(int place, int candidate, float score) {
        int asker = top.askers[place];
        if (candidate <= asker
                || score < Math.min(queries.threshold(place), shared.threshold(candidate))
                || !wanted.test(asker, candidate)) {
            return;
        }
        if (score >= queries.threshold(place) && top.wouldTake(place, candidate, score)) {
            top.add(place, candidate, score);
            queries.raiseThreshold(place, top.threshold(place));
        }
        if (score >= shared.threshold(candidate) && shared.offer(candidate, asker, score)) {
            sieve.setThreshold(candidate, shared.threshold(candidate));
        }
    }
}
