package dev.fairmatch.internal.vector;

import java.util.Arrays;

/** For each of some askers, the highest score in each part of a sample. */
final class Peaks {
    static final int PARTS = 16;

    final float[] highest;

    Peaks(int askers) {
        this.highest = new float[askers * PARTS];
        Arrays.fill(highest, Float.NEGATIVE_INFINITY);
    }

    /** Any number names a part. */
    void raise(int place, int part, float score) {
        int at = place * PARTS + part % PARTS;
        highest[at] = Math.max(highest[at], score);
    }

    /** The sampler that raises these peaks by way of this screen. */
    Sieve.Sampler raisedBy(Sieve.Screen screen) {
        return new Sieve.Sampler() {
            @Override
            public void sample(int[] places, Runs runs) {
                screen.over(places, runs);
            }

            @Override
            public double meanPeak(int place) {
                return mean(place);
            }
        };
    }

    /** Over the parts that have a score. */
    private double mean(int place) {
        double sum = 0;
        int count = 0;
        for (int at = place * PARTS; at < (place + 1) * PARTS; at++) {
            if (highest[at] > Float.NEGATIVE_INFINITY) {
                sum += highest[at];
                count++;
            }
        }
        return sum / count;
    }
}
