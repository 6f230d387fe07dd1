package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.matching.internal.snapshot.GroupTable;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;
import java.util.List;

/**
 * One partition's walk through a pool. It descends to the kinds that the askers wish for, and sweeps the cohorts there
 * that wish for them in turn. If the askers are of several kinds, a cohort is swept if it wishes for any.
 */
final class Scan {

    private final Snapshot snapshot;
    private final List<GroupTable> tables;

    private final int[] askers;
    private final Sweep sweep;
    private final Workers workers;
    private final Runs runs = new Runs();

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
        int[] keen = new int[places.length];
        for (Pool.Group part : group.parts()) {
            int count = gatherKeen(table, part.sample(), places, keen);
            if (count > 0) {
                descend(part, level + 1, Arrays.copyOf(keen, count));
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
        int[] samples = onePerKind(places);
        runs.clear();
        for (Pool.Group cohort : cohorts) {
            if (wishesForAny(cohort.sample(), samples)) {
                runs.cover(cohort.from(), cohort.to());
            }
        }
        if (runs.size() > 0) {
            workers.checkpoint();
            sweep.over(places, runs);
        }
    }

    private int[] onePerKind(int[] places) {
        if (snapshot.areOfOneKind(askers[places[0]], askers[places[places.length - 1]])) {
            return new int[] {askers[places[0]]};
        }
        int[] samples = new int[places.length];
        int count = 0;
        for (int place : places) {
            if (count == 0 || !snapshot.areOfOneKind(samples[count - 1], askers[place])) {
                samples[count++] = askers[place];
            }
        }
        return Arrays.copyOf(samples, count);
    }

    private boolean wishesForAny(int member, int[] candidates) {
        for (int candidate : candidates) {
            if (snapshot.wishesFor(member, candidate)) {
                return true;
            }
        }
        return false;
    }
}
