package dev.fairmatch.internal.vector;

import dev.fairmatch.internal.Workers;
import java.util.Arrays;

/** The kernel for a JVM with no flags. It stores keys as one array per dimension. */
final class PlainKernel implements Kernel {
    @Override
    public String name() {
        return "plain";
    }

    @Override
    public Sieve pack(Vectors keys, float[] biases, int[] rows, Workers workers) {
        PlainScreen.Lanes lanes = new PlainScreen.Lanes(keys.dimensions(), rows.length);
        workers.forEachItem(rows.length, lane -> {
            for (int i = 0; i < keys.dimensions(); i++) {
                lanes.columns[i][lane] = keys.values()[keys.start(rows[lane]) + i];
            }
            lanes.biases[lane] = biases[rows[lane]];
        });
        Arrays.fill(lanes.thresholds, Float.POSITIVE_INFINITY);
        return new Sieve() {
            @Override
            public Screen screen(Askers askers, Survivors survivors) {
                return new PlainScreen(lanes, askers, survivors);
            }

            @Override
            public Sampler sampler(Askers askers) {
                return new PlainScreen(lanes, askers, (place, lane, score) -> {}).sampler();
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
