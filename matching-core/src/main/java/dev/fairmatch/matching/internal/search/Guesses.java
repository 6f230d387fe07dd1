package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;

/**
 * Guesses, a little low, the threshold at which each member's list will end. A survivor costs as much as a thousand scores,
 * and without a guess most of them come early and are pushed off the list again.
 *
 * <p>Each member's highest scores in a thin sample tell how crowded their neighbourhood is. A line through the {@link Pilots}
 * turns the one into the other, whatever the scorer and however much the filters remove.
 * Guesses decide speed and never a result.
 */
final class Guesses {
    private static final int STRIPE_LANES = 32;
    private static final int MIN_POINTS = 50;

    /** The share of guesses that may be too high. */
    private static final double RISK = 0.01;

    private final Search search;
    private final Snapshot snapshot;
    private final Pool pool;
    private final Panel panel;

    Guesses(Search search, Snapshot snapshot, Pool pool, Panel panel) {
        this.search = search;
        this.snapshot = snapshot;
        this.pool = pool;
        this.panel = panel;
    }

    /** Sets those members' guesses for whom there is one. */
    void make(int[] members, Pilots pilots, float[] guesses) {
        float[] peaks = peaks(members);
        int[] known = Arrays.stream(pilots.members)
                .filter(pilot -> Float.isFinite(peaks[pilot] + pilots.thresholds[pilot]))
                .toArray();
        if (known.length >= MIN_POINTS) {
            Line line = Line.under(known, peaks, pilots.thresholds);
            for (int member : members) {
                if (!Float.isNaN(peaks[member])) {
                    guesses[member] = line.at(peaks[member]);
                }
            }
        }
    }

    private float[] peaks(int[] members) {
        float[] peaks = new float[pool.size()];
        search.forEachPartition(members, fraction -> {}, askers -> {
            Askers queries = snapshot.vectorScores().orElseThrow().askers(askers);
            search.scan(askers, pool, new Sampling(panel.sampler(queries)));
            for (int place = 0; place < askers.length; place++) {
                peaks[askers[place]] = (float) queries.meanPeak(place);
            }
        });
        return peaks;
    }

    /** Takes a stripe at even intervals along the runs. */
    private final class Sampling implements Sweep {
        /** The larger the market, the more the sample costs beside the survivors that it saves. */
        private final int interval = STRIPE_LANES * (int) Math.sqrt(pool.size() / 160.0);

        private final Sieve.Screen screen;
        private final Runs stripes = new Runs();
        private int toNext = interval / 2;

        Sampling(Sieve.Screen screen) {
            this.screen = screen;
        }

        @Override
        public void over(int[] places, Runs runs) {
            stripes.clear();
            for (int run = 0; run < runs.size(); run++) {
                for (; toNext < runs.to(run) - runs.from(run); toNext += interval) {
                    int stripe = (runs.from(run) + toNext) / STRIPE_LANES * STRIPE_LANES;
                    stripes.cover(stripe, Math.min(stripe + STRIPE_LANES, pool.size()));
                }
                toNext -= runs.to(run) - runs.from(run);
            }
            if (stripes.size() > 0) {
                screen.over(places, stripes);
            }
        }
    }

    private record Line(double slope, double intercept) {
        /** The line of least squares, lowered until few points lie below it. */
        static Line under(int[] points, float[] xs, float[] ys) {
            double meanX = Arrays.stream(points).mapToDouble(point -> xs[point]).sum() / points.length;
            double products = 0;
            double squares = Double.MIN_NORMAL;
            for (int point : points) {
                products += (xs[point] - meanX) * ys[point];
                squares += (xs[point] - meanX) * (xs[point] - meanX);
            }
            double slope = products / squares;
            double[] intercepts = Arrays.stream(points)
                    .mapToDouble(point -> ys[point] - slope * xs[point])
                    .sorted()
                    .toArray();
            return new Line(slope, intercepts[(int) (RISK * points.length)]);
        }

        float at(double x) {
            return (float) (slope * x + intercept);
        }
    }
}
