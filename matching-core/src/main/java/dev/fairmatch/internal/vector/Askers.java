package dev.fairmatch.internal.vector;

import java.util.Arrays;

/** The queries of one scan, each in a place of its own, with the score that a key must reach to interest it. */
public final class Askers {
    /** Below any score, yet finite, so that struck lanes, which score minus infinity, stay below it. */
    private static final float NO_THRESHOLD = -Float.MAX_VALUE;

    final Vectors queries;
    final int[] rows;
    final float[] thresholds;

    public Askers(Vectors queries, int[] rows) {
        this.queries = queries;
        this.rows = rows;
        this.thresholds = new float[rows.length];
        Arrays.fill(thresholds, NO_THRESHOLD);
    }

    public float threshold(int place) {
        return thresholds[place];
    }

    /** Has no effect if the threshold is that high already. */
    public void raiseThreshold(int place, double threshold) {
        if (threshold > thresholds[place]) {
            thresholds[place] = (float) threshold;
        }
    }
}
