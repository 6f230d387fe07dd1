package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * The search of many members against everyone with a vector scorer, which is most of a run. It saves work in two ways.
 *
 * <p>Thresholds start at a {@linkplain Guesses guess}, and the few members whose guess proves too high are scanned again.
 *
 * <p>Where everyone asks, and it pays, each pair is scored once and offered to both its members.
 */
final class Shortlisting {
    private final Search search;
    private final Snapshot snapshot;
    private final VectorScores scores;
    private final Pool pool;
    private final Panel panel;
    private final Optional<Sieve> coarse;
    private final int depth;

    Shortlisting(Search search, Snapshot snapshot, Everyone everyone, Panel panel, int depth) {
        this.search = search;
        this.snapshot = snapshot;
        this.scores = snapshot.vectorScores().orElseThrow();
        this.pool = everyone.pool();
        this.coarse = everyone.coarse();
        this.panel = panel;
        this.depth = depth;
    }

    /** Sets each of these members' entry in {@code lists}. Only a search that has the pool to itself may go two ways. */
    void run(int[] members, boolean mayGoTwoWays, int[][] lists, DoubleConsumer progress) {
        Optional<Pilots> pilots = Pilots.among(members, search, pool, depth);
        float[] guesses = new float[pool.size()];
        Arrays.fill(guesses, Float.NEGATIVE_INFINITY);
        pilots.ifPresent(present -> new Guesses(search, snapshot, pool, panel).make(members, present, guesses));
        Sieve sieve = pilots.flatMap(present -> coarse.filter(quicker -> present.gainFrom(quicker, scores)))
                .orElse(panel);

        boolean[] isUnproven = new boolean[pool.size()];
        Consumer<TopLists> finish = top -> {
            top.copyTo(lists);
            for (int place = 0; place < top.askers.length; place++) {
                isUnproven[top.askers[place]] = guesses[top.askers[place]] > (float) top.threshold(place);
            }
        };
        if (mayGoTwoWays && scores.suitsTwoWayScreening()) {
            finish.accept(scanTwoWays(sieve, guesses, progress));
        } else {
            search.forEachPartition(members, progress, askers -> finish.accept(scanOneWay(sieve, askers, guesses)));
        }
        int[] unproven = Order.filter(members, member -> isUnproven[member]);
        search.rescan(unproven, pool, PairTest.NEVER, depth, lists);
    }

    private TopLists scanOneWay(Sieve sieve, int[] askers, float[] guesses) {
        TopLists top = new TopLists(snapshot, askers, depth);
        Askers queries = scores.askers(askers).raisedTo(member -> guesses[member]);
        search.scan(askers, pool, new ScreenedSweep(pool, sieve, search.wanted(PairTest.NEVER), top, queries));
        return top;
    }

    private TopLists scanTwoWays(Sieve sieve, float[] guesses, DoubleConsumer progress) {
        SharedLists shared = new SharedLists(snapshot, depth, guesses);
        for (int member : pool.members) {
            sieve.setThreshold(member, guesses[member]);
        }
        search.forEachPartition(pool.members, progress, askers -> {
            TopLists top = new TopLists(snapshot, askers, depth);
            Askers queries = scores.askers(askers).raisedTo(shared::threshold);
            PairTest wanted = search.wanted(PairTest.NEVER);
            search.scan(askers, pool, new TwoWaySweep(snapshot, sieve, wanted, top, queries, shared));
            top.forEach(shared::offer);
        });
        for (int member : pool.members) {
            sieve.setThreshold(member, Float.POSITIVE_INFINITY);
        }
        return shared.lists;
    }
}
