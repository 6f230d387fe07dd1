package dev.fairmatch.internal.vector;

import dev.fairmatch.internal.Workers;
import java.util.Arrays;
import java.util.Optional;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API kernel. It stores keys in blocks, each two vectors wide: a row of biases, a row of thresholds, then a row per dimension. */
final class SimdKernel implements Kernel {
    /** No wider than 512 bits, so that an int has a bit for each lane of a block. */
    static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;

    static final int WIDTH = SPECIES.length();
    static final int BLOCK_LANES = 2 * WIDTH;

    SimdKernel() {
        if (WIDTH < 4 || (WIDTH < 8 && System.getProperty("os.arch", "").matches("amd64|x86.*"))) {
            throw new UnsupportedOperationException("vectors of " + WIDTH + " floats here may have no FMA");
        }
    }

    @Override
    public String name() {
        return "simd";
    }

    @Override
    public Sieve pack(Vectors keys, float[] biases, int[] rows, Workers workers) {
        float[][] blocks = new float[(rows.length + BLOCK_LANES - 1) / BLOCK_LANES][];
        workers.forEachItem(blocks.length, index -> blocks[index] = block(keys, biases, rows, index * BLOCK_LANES));
        return new Sieve() {
            @Override
            public Screen screen(Askers askers, Survivors survivors) {
                return new SimdScreen(blocks, askers, survivors);
            }

            @Override
            public Sampler sampler(Askers askers) {
                return new SimdScreen(blocks, askers, (place, lane, score) -> {}).sampler();
            }

            @Override
            public void setThreshold(int lane, float threshold) {
                blocks[lane / BLOCK_LANES][BLOCK_LANES + lane % BLOCK_LANES] = threshold;
            }

            @Override
            public void strike(int lane) {
                blocks[lane / BLOCK_LANES][lane % BLOCK_LANES] = Float.NEGATIVE_INFINITY;
            }
        };
    }

    @Override
    public Optional<Sieve> packCoarsely(Vectors units, Workers workers) {
        return Optional.of(new CoarseSieve(new Grid(units, workers), workers));
    }

    private static float[] block(Vectors keys, float[] biases, int[] rows, int firstLane) {
        float[] block = new float[(keys.dimensions() + 2) * BLOCK_LANES];
        Arrays.fill(block, 0, BLOCK_LANES, Float.NEGATIVE_INFINITY);
        Arrays.fill(block, BLOCK_LANES, 2 * BLOCK_LANES, Float.POSITIVE_INFINITY);
        for (int lane = 0; lane < Math.min(BLOCK_LANES, rows.length - firstLane); lane++) {
            int row = rows[firstLane + lane];
            block[lane] = biases[row];
            keys.spread(row, block, 2 * BLOCK_LANES + lane, BLOCK_LANES);
        }
        return block;
    }
}
