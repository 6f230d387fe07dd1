package dev.fairmatch.internal.vector;

import java.util.Arrays;

/** The queries of one scan, each in a place of its own, with the score that a key must reach to interest it. */
public final class Askers {
    final Vectors queries;
    final int[] rows;
    final float[] thresholds;

    public Askers(Vectors queries, int[] rows) {
        this.queries = queries;
        this.rows = rows;
        this.thresholds = new float[rows.length];
        // Finite, so that struck lanes, which score minus infinity, stay below it.
        Arrays.fill(thresholds, -Float.MAX_VALUE);
    }

    public void raiseThreshold(int place, double threshold) {
        thresholds[place] = Math.nextDown((float) threshold);
    }

    /** Where in the array of queries this asker's begins. */
    int start(int place) {
        return queries.start(rows[place]);
    }

    /** The first index in {@code [from, to)} whose score reaches this asker's threshold, or else {@code to}. */
    int nextReaching(int place, float[] scores, int from, int to) {
        float threshold = thresholds[place];
        for (int i = from; i < to; i++) {
            if (scores[i] >= threshold) {
                return i;
            }
        }
        return to;
    }
}
