package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.Ties;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
import java.util.Arrays;

/** The sweep for vector scorers: a kernel screens the lanes, and only survivors are filtered and scored. */
final class ScreenedSweep implements Sweep, Panel.Survivors {
    private final VectorScores scores;
    private final Ties ties;
    private final Pool pool;
    private final Panel panel;
    private final PairTest wanted;
    private final TopLists top;
    private final Askers askers;
    private final double[] slack;

    ScreenedSweep(Snapshot snapshot, Pool pool, Panel panel, PairTest wanted, TopLists top) {
        this.scores = snapshot.vectorScores().orElseThrow();
        this.ties = snapshot.ties();
        this.pool = pool;
        this.panel = panel;
        this.wanted = wanted;
        this.top = top;
        this.askers = scores.askers(top.askers);
        this.slack =
                Arrays.stream(top.askers).mapToDouble(scores::screeningSlack).toArray();
    }

    @Override
    public void over(int[] places, int from, int to) {
        panel.screen(askers, places, from, to, this);
    }

    @Override
    public void survived(int place, int lane) {
        int asker = top.askers[place];
        int candidate = pool.members[lane];
        if (top.isFull(place)) {
            // No threshold stops a tie, so where many share a profile this is the common case. It needs no score.
            int last = top.lastCandidate(place);
            if (scores.areTwins(candidate, last) && !ties.favours(asker, candidate, last)) {
                return;
            }
        }
        consider(place, lane, asker, candidate);
    }

    private void consider(int place, int lane, int asker, int candidate) {
        if (!pool.available.test(candidate)) {
            panel.strike(lane);
        } else if (wanted.test(asker, candidate)) {
            top.offer(place, candidate, scores.between(asker, candidate));
            if (top.isFull(place)) {
                askers.raiseThreshold(place, top.lastScore(place) - slack[place]);
            }
        }
    }
}
