package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

/**
 * The search of many members against everyone, which is most of a run. With a vector scorer, thresholds start at a
 * {@linkplain Guesses guess}, and the few members whose guess proves too high are scanned again.
 */
final class Shortlisting {
    private final Search search;
    private final Snapshot snapshot;
    private final Everyone everyone;
    private final Pool pool;

    // By member.
    private final int[][] lists;
    private final float[] guesses;

    Shortlisting(Search search, Snapshot snapshot, Everyone everyone, int[][] lists) {
        this.search = search;
        this.snapshot = snapshot;
        this.everyone = everyone;
        this.pool = everyone.pool;
        this.lists = lists;
        this.guesses = new float[lists.length];
    }

    /** Sets these members' lists. */
    void oneWay(int[] members, DoubleConsumer progress) {
        search.forEachPartition(members, progress, askers -> {
            guess(askers);
            TopLists top = new TopLists(snapshot, askers, everyone.depth);
            Askers queries = search.queries(askers).raisedTo(member -> guesses[member]);
            search.scan(askers, pool, new ScreenedSweep(snapshot, pool, search.wanted(PairTest.NEVER), top, queries));
            for (int place = 0; place < askers.length; place++) {
                keepIfProven(top, place);
            }
        });
        rescanTheRest(members);
    }

    /** Sets everyone's list, and scores each pair only once. It needs the pool to itself meanwhile. */
    void twoWays(DoubleConsumer progress) {
        search.forEachPartition(pool.members, askers -> {
            guess(askers);
            for (int member : askers) {
                pool.sieve().setThreshold(member, guesses[member]);
            }
        });
        SharedLists shared = new SharedLists(snapshot, pool.members, everyone.depth, guesses);
        PairTest wanted = search.wanted(PairTest.NEVER);
        search.forEachPartition(pool.members, progress, askers -> {
            Askers queries = search.queries(askers).raisedTo(shared::threshold);
            TwoWaySweep sweep = new TwoWaySweep(snapshot, pool.sieve(), wanted, askers[0], queries, shared);
            search.scanLaterLanes(askers, pool, sweep);
            sweep.flush();
        });
        search.forEachPartition(pool.members, askers -> {
            for (int member : askers) {
                keepIfProven(shared.lists, member);
                pool.sieve().setThreshold(member, Float.POSITIVE_INFINITY);
            }
        });
        rescanTheRest(pool.members);
    }

    /** The same for a scorer that has no vectors, and so no guesses. */
    void twoWaysByPair(Workers workers, DoubleConsumer progress) {
        Arrays.fill(guesses, Float.NEGATIVE_INFINITY);
        SharedLists shared = new SharedLists(snapshot, pool.members, everyone.depth, guesses);
        PairTest wanted = search.wanted((asker, candidate) -> candidate < asker);
        search.forEachPartition(pool.members, progress, askers -> {
            PairwiseSweep.Taker both = (place, candidate, score) -> {
                shared.offer(askers[place], candidate, score);
                shared.offer(candidate, askers[place], score);
            };
            search.scanLaterLanes(askers, pool, new PairwiseSweep(snapshot, pool, wanted, askers, both, workers));
        });
        Arrays.setAll(lists, shared.lists::list);
    }

    private void guess(int[] askers) {
        float[] byPlace = everyone.guesses.make(search, pool, askers);
        for (int place = 0; place < askers.length; place++) {
            guesses[askers[place]] = byPlace[place];
        }
    }

    private void keepIfProven(TopLists top, int place) {
        if (guesses[top.askers[place]] <= (float) top.threshold(place)) {
            lists[top.askers[place]] = top.list(place);
        }
    }

    private void rescanTheRest(int[] members) {
        int[] unproven = Order.filter(members, member -> lists[member] == null);

        search.rescan(unproven, pool, PairTest.NEVER, everyone.depth, lists);
    }
}
