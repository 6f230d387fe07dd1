package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.CombinedScores;

/** The sweep for combined scores. A kernel screens by the mean of both directions, and its survivors are scored in full. */
final class BoundedSweep implements Sweep {
    private final CombinedScores scores;
    private final Pool pool;
    private final PairTest wanted;
    private final TopLists top;
    private final Askers queries;
    private final Sieve.Screen screen;

    BoundedSweep(CombinedScores scores, Pool pool, PairTest wanted, TopLists top) {
        this.scores = scores;
        this.pool = pool;
        this.wanted = wanted;
        this.top = top;
        this.queries = scores.means().askers(top.askers);
        this.screen = pool.sieve().screen(queries, (place, lane, mean) -> offer(place, pool.members[lane]));
    }

    @Override
    public void over(int[] places, Runs runs) {
        screen.over(places, runs);
    }

    @Override
    public void among(int place, int[] candidates, int count) {
        for (int i = 0; i < count; i++) {
            offer(place, candidates[i]);
        }
    }

    private void offer(int place, int candidate) {
        int asker = top.askers[place];
        if (pool.available.test(candidate)) {
            double score = scores.between(asker, candidate);
            if (top.wouldTake(place, candidate, score) && wanted.test(asker, candidate)) {
                top.add(place, candidate, score);
                queries.raiseThreshold(
                        place,
                        scores.meanNeeded().applyAsDouble(top.threshold(place))
                                - 2 * scores.means().margin(asker));
            }
        }
    }
}
