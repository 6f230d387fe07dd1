package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import java.util.Arrays;

/**
 * Guesses, a little low, the threshold at which each member's list will end. A survivor costs as much as hundreds of scores,
 * and without a guess most of them come early and are pushed off the list again.
 *
 * <p>Each member's highest scores in a thin {@link Sample} tell how crowded their neighbourhood is. A line through the
 * {@link Pilots} turns the one into the other, whatever the scorer and however much the filters remove.
 * Guesses decide speed and never a result.
 */
record Guesses(double slope, double intercept) {
    static final Guesses NONE = new Guesses(0, Double.NEGATIVE_INFINITY);

    private static final int MIN_POINTS = 50;
    /** The share of guesses that may be too high. */
    private static final double RISK = 0.005;

    static Guesses learn(Search search, Pool everyone, Pilots pilots) {
        float[] peaks = new float[everyone.size()];
        search.forEachPartition(pilots.members, askers -> {
            Sample sample = new Sample(search, everyone, askers);
            for (int place = 0; place < askers.length; place++) {
                peaks[askers[place]] = (float) sample.meanPeak(place);
            }
        });
        int[] known = Order.filter(pilots.members, pilot -> Float.isFinite(peaks[pilot] + pilots.thresholds[pilot]));
        return known.length < MIN_POINTS ? NONE : lineUnder(known, peaks, pilots.thresholds);
    }

    boolean areMade() {
        return intercept > Double.NEGATIVE_INFINITY;
    }

    /** For one partition, by place. Minus infinity for those who have none. */
    float[] make(Search search, Pool everyone, int[] askers) {
        float[] guesses = new float[askers.length];
        Arrays.fill(guesses, Float.NEGATIVE_INFINITY);
        if (areMade()) {
            Sample sample = new Sample(search, everyone, askers);
            for (int place = 0; place < askers.length; place++) {
                double peak = sample.meanPeak(place);
                if (!Double.isNaN(peak)) {
                    guesses[place] = (float) (slope * peak + intercept);
                }
            }
        }
        return guesses;
    }

    /** The line of least squares, lowered until few points lie below it. */
    private static Guesses lineUnder(int[] points, float[] xs, float[] ys) {
        double meanX = 0;
        for (int point : points) {
            meanX += (double) xs[point] / points.length;
        }
        double products = 0;
        double squares = Double.MIN_NORMAL;
        for (int point : points) {
            products += (xs[point] - meanX) * (ys[point] - ys[points[0]]);
            squares += (xs[point] - meanX) * (xs[point] - meanX);
        }
        double slope = products / squares;
        double[] intercepts = new double[points.length];
        Arrays.setAll(intercepts, i -> ys[points[i]] - slope * xs[points[i]]);
        Arrays.sort(intercepts);
        return new Guesses(slope, intercepts[(int) (RISK * points.length)]);
    }
}
