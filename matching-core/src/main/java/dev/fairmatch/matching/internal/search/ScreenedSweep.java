package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;

/** The sweep for vector scorers. A kernel screens the lanes, and only its survivors meet the filters. */
final class ScreenedSweep implements Sweep {
    private final Pool pool;
    private final PairTest wanted;
    private final TopLists top;
    private final Askers queries;
    private final Sieve.Screen screen;

    ScreenedSweep(Pool pool, Sieve sieve, PairTest wanted, TopLists top, Askers queries) {
        this.pool = pool;
        this.wanted = wanted;
        this.top = top;
        this.queries = queries;
        this.screen = sieve.screen(queries, this::survived);
    }

    @Override
    public void over(int[] places, Runs runs) {
        screen.over(places, runs);
    }

    private void survived(int place, int lane, float score) {
        int candidate = pool.members[lane];
        if (!top.wouldTake(place, candidate, score)) {
            return;
        }
        if (!pool.available.test(candidate)) {
            pool.strike(lane);
        } else if (wanted.test(top.askers[place], candidate)) {
            top.add(place, candidate, score);
            queries.raiseThreshold(place, top.threshold(place));
        }
    }
}
