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
    private final Sweep sweep;
    private final Workers workers;
    private final Runs runs = new Runs();

    /** The askers must be in rising order, which keeps those of one kind together. */
    Scan(Snapshot snapshot, int[] askers, Sweep sweep, Workers workers) {
        this.snapshot = snapshot;
        this.tables = snapshot.tables();
        this.askers = askers;
        this.sweep = sweep;
        this.workers = workers;
    }

    void through(Pool pool) {
        descend(pool.root, 0, Order.upTo(askers.length));
    }

    private void descend(Pool.Group group, int level, int[] places) {
        if (level == tables.size()) {
            sweepCohorts(group.parts(), places);
            return;
        }
        GroupTable table = tables.get(level);
        IntPredicate isWishedFor = table.acceptedByAny(Order.select(askers, places));
        int[] keen = new int[places.length];
        for (Pool.Group part : group.parts()) {
            if (isWishedFor.test(part.sample())) {
                descend(part, level + 1, Arrays.copyOf(keen, gatherKeen(table, part.sample(), places, keen)));
            }
        }
    }

    private int gatherKeen(GroupTable table, int candidate, int[] places, int[] keen) {
        int count = 0;
        for (int place : places) {
            if (table.accepts(askers[place], candidate)) {
                keen[count++] = place;
            }
        }
        return count;
    }

    private void sweepCohorts(List<Pool.Group> cohorts, int[] places) {
        for (int from = 0, to; from < places.length; from = to) {
            int asker = askers[places[from]];
            to = snapshot.areOfOneKind(asker, askers[places[places.length - 1]]) ? places.length : from + 1;
            while (to < places.length && snapshot.areOfOneKind(asker, askers[places[to]])) {
                to++;
            }
            coverThoseWishingFor(asker, cohorts);
            if (runs.size() > 0) {
                workers.checkpoint();
                sweep.over(Arrays.copyOfRange(places, from, to), runs);
            }
        }
    }

    private void coverThoseWishingFor(int asker, List<Pool.Group> cohorts) {
        runs.clear();
        for (Pool.Group cohort : cohorts) {
            if (snapshot.wishesFor(cohort.sample(), asker)) {
                runs.cover(cohort.from(), cohort.to());
            }
        }
    }
}
