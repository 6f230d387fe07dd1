package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.Ties;
import dev.fairmatch.matching.internal.snapshot.VectorScores;

/**
 * The sweep for vector scorers. A kernel screens the lanes, only its survivors meet the filters, and only those whose
 * screened scores are too close to call are scored exactly.
 */
final class ScreenedSweep implements Sweep {
    private final VectorScores scores;
    private final Ties ties;
    private final Pool pool;
    private final Panel panel;
    private final PairTest wanted;
    private final TopLists top;
    private final Askers queries;
    private final Panel.Screen screen;
    private final Workers workers;

    ScreenedSweep(
            Snapshot snapshot, Pool pool, Panel panel, PairTest wanted, int[] askers, int depth, Workers workers) {
        this.scores = snapshot.vectorScores().orElseThrow();
        this.ties = snapshot.ties();
        this.pool = pool;
        this.panel = panel;
        this.wanted = wanted;
        this.top = new TopLists(askers, depth, scores::margin, this::prefers);
        this.queries = scores.askers(askers);
        this.screen = panel.screen(queries, this::survived);
        this.workers = workers;
    }

    @Override
    public void over(int[] places, Runs runs) {
        screen.over(places, runs);
    }

    @Override
    public TopLists lists() {
        return top;
    }

    private void survived(int place, int lane, float score) {
        int candidate = pool.members[lane];
        if (!top.wouldTake(place, candidate, score)) {
            return;
        }
        if (!pool.available.test(candidate)) {
            panel.strike(lane);
        } else if (wanted.test(top.askers[place], candidate)) {
            top.add(place, candidate, score);
            queries.raiseThreshold(place, top.threshold(place));
        } else {
            // Behind a slow filter that rejects nearly everyone, one sweep can take minutes.
            workers.checkpoint();
        }
    }

    private boolean prefers(int asker, int first, int second) {
        // No threshold stops a tie, so where many share a profile this is the common case. It needs no score.
        double lead = scores.areTwins(first, second) ? 0 : scores.between(asker, first) - scores.between(asker, second);
        return lead > 0 || (lead == 0 && ties.favours(asker, first, second));
    }
}
