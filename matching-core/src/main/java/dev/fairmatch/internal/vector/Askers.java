package dev.fairmatch.internal.vector;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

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

    /**
     * 1 if a score reaches a threshold, and otherwise 0; they must not be the same infinity. A comparison would branch, and
     * often be guessed wrong.
     */
    public static int reaches(float score, float threshold) {
        // Adding zero turns minus zero into zero.
        return ~Float.floatToRawIntBits(score - threshold + 0f) >>> 31;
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
        thresholds[place] = Math.max(thresholds[place], (float) threshold);
    }
}
