package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

/**
 * The search of everyone against everyone with a vector scorer, which is most of a run. It saves work in two ways.
 *
 * <p>Most of a scan's survivors come early, while thresholds are low. So a sixteenth of the lanes are scanned first, for
 * a guess at each member's final threshold. The few whose guess proves too high are scanned again.
 *
 * <p>Where it pays, each pair is scored once and offered to both its members.
 */
final class Shortlisting {
    private static final int STRIPE_LANES = 128;
    private static final int STRIPES_PER_SAMPLE = 16;
    private static final int PERIOD_LANES = STRIPE_LANES * STRIPES_PER_SAMPLE;

    private final Search search;
    private final Snapshot snapshot;
    private final VectorScores scores;
    private final Pool pool;
    private final Panel panel;
    private final PairTest wanted;
    private final int depth;

    Shortlisting(Search search, Snapshot snapshot, Pool everyone, Panel panel, int depth) {
        this.search = search;
        this.snapshot = snapshot;
        this.scores = snapshot.vectorScores().orElseThrow();
        this.pool = everyone;
        this.panel = panel;
        this.wanted = search.wanted(PairTest.NEVER);
        this.depth = depth;
    }

    int[][] run(DoubleConsumer progress) {
        SharedLists shared = new SharedLists(snapshot, depth, guessThresholds());
        boolean twoWay = scores.suitsTwoWayScreening();
        if (twoWay) {
            Arrays.stream(pool.members).forEach(member -> panel.setThreshold(member, shared.threshold(member)));
        }
        search.forEachPartition(pool.members, progress, askers -> {
            TopLists top = new TopLists(snapshot, askers, depth);
            Askers queries = scores.askers(askers);
            for (int place = 0; place < askers.length; place++) {
                queries.raiseThreshold(place, shared.threshold(askers[place]));
            }
            search.scan(
                    askers,
                    pool,
                    twoWay
                            ? new TwoWaySweep(snapshot, panel, wanted, top, queries, shared)
                            : new ScreenedSweep(pool, panel, wanted, top, queries));
            top.forEach(shared::offer);
        });
        if (twoWay) {
            Arrays.stream(pool.members).forEach(member -> panel.setThreshold(member, Float.POSITIVE_INFINITY));
        }
        int[][] lists = shared.toArrays();
        search.rescan(shared.unproven(), pool, PairTest.NEVER, depth, lists);
        return lists;
    }

    private float[] guessThresholds() {
        float[] guesses = new float[pool.size()];
        Arrays.fill(guesses, Float.NEGATIVE_INFINITY);
        // For all but a few members in a thousand, the sample holds fewer than this many of their shortlist.
        double expected = (double) depth / STRIPES_PER_SAMPLE;
        int sampleDepth = (int) Math.ceil(expected + 3 * Math.sqrt(expected) + 0.5);
        if (sampleDepth < depth && pool.size() >= 2 * PERIOD_LANES) {
            search.forEachPartition(pool.members, fraction -> {}, askers -> {
                TopLists top = new TopLists(snapshot, askers, sampleDepth);
                search.scan(
                        askers, pool, overSample(new ScreenedSweep(pool, panel, wanted, top, scores.askers(askers))));
                for (int place = 0; place < askers.length; place++) {
                    guesses[askers[place]] = (float) top.threshold(place);
                }
            });
        }
        return guesses;
    }

    private static Sweep overSample(Sweep sweep) {
        Runs sample = new Runs();
        return (places, runs) -> {
            sample.clear();
            for (int stripe = runs.from(0) / PERIOD_LANES * PERIOD_LANES;
                    stripe < runs.to(runs.size() - 1);
                    stripe += PERIOD_LANES) {
                sample.coverPart(runs, stripe, stripe + STRIPE_LANES);
            }
            if (sample.size() > 0) {
                sweep.over(places, sample);
            }
        };
    }
}
