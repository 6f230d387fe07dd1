package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.matching.internal.snapshot.Snapshot;

/**
 * Scores each pair once, for the member with the lower index, and offers it to both. The panel must hold everyone, so
 * that a lane is a member, and a kernel's score must serve for either side.
 */
final class TwoWaySweep implements Sweep {
    private final Panel panel;
    private final PairTest wanted;
    private final TopLists top;
    private final Askers queries;
    private final SharedLists shared;
    private final Prefetching survivors;
    private final Panel.Screen screen;
    private final Runs later = new Runs();

    TwoWaySweep(Snapshot snapshot, Panel panel, PairTest wanted, TopLists top, Askers queries, SharedLists shared) {
        this.panel = panel;
        this.wanted = wanted;
        this.top = top;
        this.queries = queries;
        this.shared = shared;
        this.survivors = new Prefetching(snapshot, this::survived);
        this.screen = panel.screen(queries, survivors);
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
        if (candidate <= asker || !wanted.test(asker, candidate)) {
            return;
        }
        if (score >= queries.threshold(place) && top.wouldTake(place, candidate, score)) {
            top.add(place, candidate, score);
            queries.raiseThreshold(place, top.threshold(place));
        }
        if (score >= shared.threshold(candidate)) {
            shared.offer(candidate, asker, score);
            panel.setThreshold(candidate, shared.threshold(candidate));
        }
    }
}
