package dev.fairmatch.internal.vector;

import java.util.Arrays;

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
    private final short[] points;
    private final short[] offsets;

    /** How far rounding moved each point. */
    private final float[] errors;

    private final double largestError;

    /** No vector may be longer than 1. */
    Grid(Vectors units) {
        this.units = units;
        this.scale = Math.min(MAX_SCALE, Math.sqrt(4.0 * TOP / (HEADROOM * widestSampledPair(units))));
        this.points = new short[units.values().length];
        this.offsets = new short[units.rows()];
        this.errors = new float[units.rows()];
        double largest = 0;
        for (int row = 0; row < errors.length; row++) {
            round(row);
            largest = Math.max(largest, errors[row]);
        }
        this.largestError = largest;
    }

    short coordinate(int row, int dimension) {
        return points[units.start(row) + dimension];
    }

    short[] point(int row) {
        return Arrays.copyOfRange(points, units.start(row), units.start(row + 1));
    }

    short offset(int row) {
        return offsets[row];
    }

    /** At most the closeness of this row and any other whose dot product with it reaches the threshold. */
    short closenessNeeded(int row, float threshold) {
        double reach = scale * Math.sqrt(2 * Math.max(0, 1 + SLACK - threshold)) + errors[row] + largestError;
        return (short) Math.max(Short.MIN_VALUE, TOP - 1 - reach * reach / 2);
    }

    private void round(int row) {
        double squares = 0;
        double squaredError = 0;
        for (int at = units.start(row); at < units.start(row + 1); at++) {
            double exact = scale * units.values()[at];
            double rounded = Math.rint(exact);
            points[at] = (short) (int) rounded;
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
