package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.store.UnitVector;

/** A unit vector in 16 bits, to screen an exact scan. HotSpot vectorises a sum of whole numbers, but never one of floats. */
public final class Sketch {
    private static final double SCALE = Short.MAX_VALUE - 1;

    /** Of even length. */
    private final short[] values;

    /** Rounding moves each vector by at most half the root of its dimensions. */
    private final double error;

    public Sketch(UnitVector vector) {
        float[] exact = vector.toArray();
        this.values = new short[exact.length + exact.length % 2];
        for (int i = 0; i < exact.length; i++) {
            values[i] = (short) Math.rint(exact[i] * SCALE);
        }
        this.error = (Math.sqrt(exact.length) + 1) / SCALE;
    }

    /** False only if the two vectors' cosine is below this one. */
    public boolean mayReach(Sketch other, double cosine) {
        short[] left = values;
        short[] right = other.values;
        int sum = 0;
        // By pairs, which is the form that becomes one instruction.
        for (int i = 0; i < left.length / 2; i++) {
            sum += left[2 * i] * right[2 * i] + left[2 * i + 1] * right[2 * i + 1];
        }
        return sum / (SCALE * SCALE) + error >= cosine;
    }
}
