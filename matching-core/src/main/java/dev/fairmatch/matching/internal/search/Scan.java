package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.matching.internal.snapshot.GroupTable;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * One partition's walk through a pool. It descends to the kinds that the askers wish for, and sweeps the cohorts there
 * that wish for them in turn. So a sweep meets only pairs that every table allows.
 */
final class Scan {
    private final Snapshot snapshot;
    private final List<GroupTable> tables;
    private final int[] askers;
    private final Pool pool;
    private final Sweep sweep;
    private final boolean skipsEarlierLanes;
    private final Workers workers;

    private final Runs runs = new Runs();

    /**
     * @param askers in rising order, which keeps those of one kind together
     * @param skipsEarlierLanes whether a lane below an asker's index may be left out for them
     */
    Scan(Snapshot snapshot, int[] askers, Pool pool, Sweep sweep, boolean skipsEarlierLanes, Workers workers) {
        this.snapshot = snapshot;
        this.tables = snapshot.tables();
        this.askers = askers;
        this.pool = pool;
        this.sweep = sweep;
        this.skipsEarlierLanes = skipsEarlierLanes;
        this.workers = workers;
    }

    void run() {
        descend(pool.root, 0, Order.upTo(askers.length));
    }

    private void descend(Pool.Group group, int level, int[] places) {
        if (level == tables.size() || group.isMixed()) {
            sweepByKind(group, level, places);
            return;
        }
        GroupTable table = tables.get(level);
        int[] members = Order.select(askers, places);
        IntPredicate isWishedFor = table.acceptedByAny(members);
        for (Pool.Group part : group.parts()) {
            if (part.to() > firstLaneFor(members[0]) && isWishedFor.test(part.sample())) {
                descend(part, level + 1, table.accepting(part.sample(), members, places));
            }
        }
    }

    private void sweepByKind(Pool.Group group, int level, int[] places) {
        for (int from = 0, to; from < places.length; from = to) {
            int asker = askers[places[from]];
            to = snapshot.areOfOneKind(asker, askers[places[places.length - 1]]) ? places.length : from + 1;
            while (to < places.length && snapshot.areOfOneKind(asker, askers[places[to]])) {
                to++;
            }
            workers.checkpoint();
            if (group.isMixed()) {
                sweepMixed(group, level, Arrays.copyOfRange(places, from, to));
            } else {
                sweepCohorts(group.parts(), Arrays.copyOfRange(places, from, to));
            }
        }
    }

    private void sweepCohorts(List<Pool.Group> cohorts, int[] places) {
        int asker = askers[places[0]];
        int firstLane = firstLaneFor(asker);
        runs.clear();
        for (Pool.Group cohort : cohorts) {
            if (cohort.to() > firstLane && snapshot.wishesFor(cohort.sample(), asker)) {
                runs.cover(Math.max(cohort.from(), firstLane), cohort.to());
            }
        }
        if (runs.size() > 0) {
            sweep.over(places, runs);
        }
    }

    /** The askers' wishes are known to cover the group's kinds in the tables above this level. */
    private void sweepMixed(Pool.Group group, int level, int[] places) {
        int asker = askers[places[0]];
        int from = Math.min(Math.max(group.from(), firstLaneFor(asker)), group.to());
        int[] keen = Arrays.copyOfRange(pool.members, from, group.to());
        for (int i = tables.size() - 1; i >= 0; i--) {
            keen = tables.get(i).accepting(asker, keen, keen);
        }
        int[] candidates = new int[keen.length];
        for (int place : places) {
            int count = tables.get(level).copyAccepted(askers[place], keen, keen.length, candidates);
            for (int i = level + 1; i < tables.size(); i++) {
                count = tables.get(i).copyAccepted(askers[place], candidates, count, candidates);
            }
            sweep.among(place, candidates, count);
        }
    }

    private int firstLaneFor(int asker) {
        return skipsEarlierLanes ? asker : 0;
    }
}
