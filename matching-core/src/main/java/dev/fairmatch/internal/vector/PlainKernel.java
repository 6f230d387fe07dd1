package dev.fairmatch.internal.vector;

import java.util.Arrays;

/** The kernel for a JVM with no flags. It stores keys as one array per dimension. */
final class PlainKernel implements Kernel {
    @Override
    public String name() {
        return "plain";
    }

    @Override
    public Panel pack(Vectors keys, float[] biases, int[] rows) {
        PlainScreen.Lanes lanes = new PlainScreen.Lanes(keys.dimensions(), rows.length);
        for (int lane = 0; lane < rows.length; lane++) {
            for (int i = 0; i < keys.dimensions(); i++) {
                lanes.columns[i][lane] = keys.values()[keys.start(rows[lane]) + i];
            }
            lanes.biases[lane] = biases[rows[lane]];
        }
        Arrays.fill(lanes.thresholds, Float.POSITIVE_INFINITY);
        return new Panel() {
            @Override
            public Screen screen(Askers askers, Survivors survivors) {
                return new PlainScreen(lanes, askers, survivors);
            }

            @Override
            public Screen sampler(Askers askers) {
                return new PlainScreen(lanes, askers, (place, lane, score) -> {})::sample;
            }

            @Override
            public void setThreshold(int lane, float threshold) {
                lanes.thresholds[lane] = threshold;
            }

            @Override
            public void strike(int lane) {
                lanes.biases[lane] = Float.NEGATIVE_INFINITY;
            }
        };
    }
}
