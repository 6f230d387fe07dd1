package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.VectorScores;

/** The sweep for vector scorers. A kernel screens the lanes, and only its survivors meet the filters. */
final class ScreenedSweep implements Sweep {
    private final VectorScores scores;
    private final Pool pool;
    private final PairTest wanted;
    private final TopLists top;
    private final Askers queries;
    private final Sieve.Screen screen;

    ScreenedSweep(Snapshot snapshot, Pool pool, PairTest wanted, TopLists top, Askers queries) {
        this.scores = snapshot.vectorScores().orElseThrow();
        this.pool = pool;
        this.wanted = wanted;
        this.top = top;
        this.queries = queries;
        this.screen = pool.sieve().screen(queries, this::survived);
    }

    @Override
    public void over(int[] places, Runs runs) {
        screen.over(places, runs);
    }

    @Override
    public void among(int place, int[] candidates, int count) {
        for (int i = 0; i < count; i++) {
            if (pool.available.test(candidates[i])) {
                offer(place, candidates[i], scores.roughly(top.askers[place], candidates[i]));
            }
        }
    }

    private void survived(int place, int lane, float score) {
        if (pool.available.test(pool.members[lane])) {
            offer(place, pool.members[lane], score);
        } else {
            pool.sieve().strike(lane);
        }
    }

    private void offer(int place, int candidate, float score) {
        if (top.wouldTake(place, candidate, score) && wanted.test(top.askers[place], candidate)) {
            top.add(place, candidate, score);
            queries.raiseThreshold(place, top.threshold(place));
        }
    }
}
