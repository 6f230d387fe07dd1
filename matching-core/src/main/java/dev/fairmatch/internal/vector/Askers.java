package dev.fairmatch.internal.vector;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** The queries of one scan, each in a place of its own, with the score that a key must reach to interest it. */
public final class Askers {
    /** Below any score, yet finite, so that struck lanes, which score minus infinity, stay below it. */
    private static final float NO_THRESHOLD = -Float.MAX_VALUE;

    static final int PEAKS = 16;

    final Vectors queries;
    final int[] rows;
    final float[] thresholds;
    private float[] peaks = {};

    public Askers(Vectors queries, int[] rows) {
        this.queries = queries;
        this.rows = rows;
        this.thresholds = new float[rows.length];
        Arrays.fill(thresholds, NO_THRESHOLD);
    }

    public float threshold(int place) {
        return thresholds[place];
    }

    /** The mean of the highest scores in each of several parts of what was {@linkplain Panel#sampler sampled}, or NaN. */
    public double meanPeak(int place) {
        float[] all = peaks();
        double sum = 0;
        int count = 0;
        for (int at = place * PEAKS; at < (place + 1) * PEAKS; at++) {
            if (all[at] > NO_THRESHOLD) {
                sum += all[at];
                count++;
            }
        }
        return sum / count;
    }

    /** {@link #PEAKS} for each place. */
    float[] peaks() {
        if (peaks.length == 0) {
            peaks = new float[rows.length * PEAKS];
            Arrays.fill(peaks, NO_THRESHOLD);
        }
        return peaks;
    }

    /** Raises each threshold to what this gives for the place's row. */
    public Askers raisedTo(IntToDoubleFunction thresholdOf) {
        for (int place = 0; place < rows.length; place++) {
            raiseThreshold(place, thresholdOf.applyAsDouble(rows[place]));
        }
        return this;
    }

    /** Has no effect if the threshold is that high already. */
    public void raiseThreshold(int place, double threshold) {
        if (threshold > thresholds[place]) {
            thresholds[place] = (float) threshold;
        }
    }
}
