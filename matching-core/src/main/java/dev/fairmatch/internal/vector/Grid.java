package dev.fairmatch.internal.vector;

import dev.fairmatch.internal.Workers;

/**
 * Vectors rounded to whole numbers, so that 16-bit arithmetic can rule out those that are far apart.
 *
 * <p>Two points' <em>closeness</em> is {@code TOP - |a - b|² / 2}, worked out as {@code a·b + offset(a) + offset(b)}. Sums may
 * overflow on the way, as long as the result fits. The scale makes it fit for nearly every pair. For the few that lie further
 * apart it wraps around, which can only let them pass.
 */
final class Grid {
    /** Even, and leaves room for rounding the offsets up. */
    private static final int TOP = Short.MAX_VALUE - 1;

    private static final int SAMPLED_PAIRS = 4096;

    private static final double HEADROOM = 1.25;
    private static final double MAX_SCALE = 1e5;

    /** Covers the rounding of a unit vector's length, and of a score, to a float. */
    private static final double SLACK = 1e-6;

    final Vectors units;
    private final double scale;
    private final short[] offsets;

    /** How far rounding moved each point. */
    private final float[] errors;

    private final double largestError;

    /** No vector may be longer than 1. */
    Grid(Vectors units, Workers workers) {
        this.units = units;
        this.scale = Math.min(MAX_SCALE, Math.sqrt(4.0 * TOP / (HEADROOM * widestSampledPair(units))));
        this.offsets = new short[units.rows()];
        this.errors = new float[units.rows()];
        workers.forEachItem(errors.length, this::measure);
        float largest = 0;
        for (float error : errors) {
            largest = Math.max(largest, error);
        }
        this.largestError = largest;
    }

    /** Copies a row's point to every {@code stride}th element of an array. */
    void spread(int row, short[] into, int first, int stride) {
        for (int i = 0; i < units.dimensions(); i++) {
            into[first + i * stride] = (short) (int) Math.rint(scale * units.values()[units.start(row) + i]);
        }
    }

    short offset(int row) {
        return offsets[row];
    }

    /** At most the closeness of this row and any other whose dot product with it reaches the threshold. */
    short closenessNeeded(int row, float threshold) {
        double reach = scale * Math.sqrt(2 * Math.max(0, 1 + SLACK - threshold)) + errors[row] + largestError;
        return (short) Math.max(Short.MIN_VALUE, TOP - 1 - reach * reach / 2);
    }

    private void measure(int row) {
        double squares = 0;
        double squaredError = 0;
        for (int at = units.start(row); at < units.start(row + 1); at++) {
            double exact = scale * units.values()[at];
            double rounded = Math.rint(exact);

            squares += rounded * rounded;
            squaredError += (exact - rounded) * (exact - rounded);
        }
        offsets[row] = (short) (TOP / 2 - (long) squares / 2);
        errors[row] = Math.nextUp((float) Math.sqrt(squaredError));
    }

    /** A squared distance. */
    private static double widestSampledPair(Vectors units) {
        double widest = 0;
        for (long pair = 0; pair < SAMPLED_PAIRS; pair++) {
            int a = (int) (pair * units.rows() / SAMPLED_PAIRS);
            int b = (int) (pair * 0x9E3779B1L % units.rows());
            widest = Math.max(widest, 2 - 2 * units.dot(a, units, b));
        }
        return widest;
    }
}
