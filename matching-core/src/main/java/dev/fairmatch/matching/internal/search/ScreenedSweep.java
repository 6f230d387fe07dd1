package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.internal.vector.Runs;

/** The sweep for vector scorers. A kernel screens the lanes, and only its survivors meet the filters. */
final class ScreenedSweep implements Sweep {
    private final Pool pool;
    private final Panel panel;
    private final PairTest wanted;
    private final TopLists top;
    private final Askers queries;
    private final Panel.Screen screen;

    ScreenedSweep(Pool pool, Panel panel, PairTest wanted, TopLists top, Askers queries) {
        this.pool = pool;
        this.panel = panel;
        this.wanted = wanted;
        this.top = top;
        this.queries = queries;
        this.screen = panel.screen(queries, this::survived);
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
            panel.strike(lane);
        } else if (wanted.test(top.askers[place], candidate)) {
            top.add(place, candidate, score);
            queries.raiseThreshold(place, top.threshold(place));
        }
    }
}
