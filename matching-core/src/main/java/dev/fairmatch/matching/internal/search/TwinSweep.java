package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.Ties;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
import java.util.Arrays;

/**
 * The sweep for a market with only a few distinct vectors, where no threshold stops the thousands who tie. It scores each
 * profile once for an asker, and then compares nothing but hashes.
 */
final class TwinSweep implements Sweep {
    private final VectorScores scores;
    private final Ties ties;
    private final Pool pool;
    private final PairTest wanted;
    private final TopLists top;

    TwinSweep(Snapshot snapshot, Pool pool, PairTest wanted, TopLists top) {
        this.scores = snapshot.vectorScores().orElseThrow();
        this.ties = snapshot.ties();
        this.pool = pool;
        this.wanted = wanted;
        this.top = top;
    }

    @Override
    public void over(int[] places, Runs runs) {
        int[] candidates = new int[runs.lanes()];
        for (int run = 0, count = 0; run < runs.size(); count += runs.to(run) - runs.from(run), run++) {
            System.arraycopy(pool.members, runs.from(run), candidates, count, runs.to(run) - runs.from(run));
        }
        offer(places, candidates);
    }

    @Override
    public void among(int place, int[] candidates, int count) {
        offer(new int[] {place}, Arrays.copyOf(candidates, count));
    }

    private void offer(int[] places, int[] candidates) {
        int[] sorted = Order.by(Order.filter(candidates, pool.available), scores::profile);
        for (int from = 0, to = 1; from < sorted.length; to++) {
            if (to == sorted.length || !scores.areTwins(sorted[from], sorted[to])) {
                for (int place : places) {
                    offerTwins(place, sorted, from, to);
                }
                from = to;
            }
        }
    }

    private void offerTwins(int place, int[] twins, int from, int to) {
        int asker = top.askers[place];
        float score = scores.roughly(asker, twins[from]);
        for (int i = from; i < to && score >= top.threshold(place); i++) {
            int last = top.last(place);
            if (last != Snapshot.NOBODY && scores.areTwins(last, twins[i])) {
                i = ties.nextRival(asker, last, twins, i, to);
            }
            if (i < to && top.wouldTake(place, twins[i], score) && wanted.test(asker, twins[i])) {
                top.add(place, twins[i], score);
            }
        }
    }
}
