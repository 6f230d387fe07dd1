package dev.fairmatch.internal.vector;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The Vector API kernel. It scores a tile of four askers by one block of keys, two vectors wide: eight sums that stay
 * in registers on every processor, and enough to keep both FMA units busy.
 */
final class SimdKernel implements Kernel {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    private static final int WIDTH = SPECIES.length();
    private static final int BLOCK_LANES = 2 * WIDTH;
    private static final int TILE_ASKERS = 4;
    /** All askers pass over this many floats before the next are loaded, so that they come from the L1 cache. */
    private static final int CHUNK_FLOATS = 6 * 1024;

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
    public Panel pack(Vectors keys, float[] biases, int[] rows) {
        int dimensions = keys.dimensions();
        float[][] blocks = new float[(rows.length + BLOCK_LANES - 1) / BLOCK_LANES][(dimensions + 1) * BLOCK_LANES];
        for (int lane = 0; lane < rows.length; lane++) {
            float[] block = blocks[lane / BLOCK_LANES];
            block[lane % BLOCK_LANES] = biases[rows[lane]];
            for (int i = 0; i < dimensions; i++) {
                block[(i + 1) * BLOCK_LANES + lane % BLOCK_LANES] = keys.values()[keys.start(rows[lane]) + i];
            }
        }
        return new Blocks(blocks, Math.max(1, CHUNK_FLOATS / ((dimensions + 1) * BLOCK_LANES)));
    }

    /** Each block has a row of biases, then a row per dimension. */
    private static final class Blocks implements Panel {
        private final float[][] blocks;
        private final int blocksPerChunk;

        Blocks(float[][] blocks, int blocksPerChunk) {
            this.blocks = blocks;
            this.blocksPerChunk = blocksPerChunk;
        }

        @Override
        public void strike(int lane) {
            blocks[lane / BLOCK_LANES][lane % BLOCK_LANES] = Float.NEGATIVE_INFINITY;
        }

        @Override
        public void screen(Askers askers, int[] places, int from, int to, Survivors survivors) {
            float[] scores = new float[TILE_ASKERS * BLOCK_LANES];
            int endBlock = (to + BLOCK_LANES - 1) / BLOCK_LANES;
            for (int chunk = from / BLOCK_LANES; chunk < endBlock; chunk += blocksPerChunk) {
                int chunkEnd = Math.min(chunk + blocksPerChunk, endBlock);
                for (int tile = 0; tile < places.length; tile += TILE_ASKERS) {
                    int block = nextHit(askers, places, tile, chunk, chunkEnd, scores);
                    while (block < chunkEnd) {
                        int first = block * BLOCK_LANES;
                        report(askers, places, tile, scores, first, from, to, survivors);
                        block = nextHit(askers, places, tile, block + 1, chunkEnd, scores);
                    }
                }
            }
        }

        /** Finds the first block in which a score reaches its threshold, and leaves its scores in {@code scores}. */
        private int nextHit(Askers askers, int[] places, int tile, int fromBlock, int toBlock, float[] scores) {
            // A last, short tile repeats its last asker.
            int last = places.length - 1;
            int place0 = places[tile];
            int place1 = places[Math.min(tile + 1, last)];
            int place2 = places[Math.min(tile + 2, last)];
            int place3 = places[Math.min(tile + 3, last)];
            int start0 = askers.start(place0);
            int start1 = askers.start(place1);
            int start2 = askers.start(place2);
            int start3 = askers.start(place3);
            float[] queries = askers.queries.values();
            float[] thresholds = askers.thresholds;
            int dimensions = askers.queries.dimensions();
            for (int index = fromBlock; index < toBlock; index++) {
                float[] block = blocks[index];
                FloatVector left0 = FloatVector.fromArray(SPECIES, block, 0);
                FloatVector right0 = FloatVector.fromArray(SPECIES, block, WIDTH);
                FloatVector left1 = left0, left2 = left0, left3 = left0;
                FloatVector right1 = right0, right2 = right0, right3 = right0;
                for (int i = 0; i < dimensions; i++) {
                    FloatVector leftKeys = FloatVector.fromArray(SPECIES, block, (i + 1) * BLOCK_LANES);
                    FloatVector rightKeys = FloatVector.fromArray(SPECIES, block, (i + 1) * BLOCK_LANES + WIDTH);
                    FloatVector query0 = FloatVector.broadcast(SPECIES, queries[start0 + i]);
                    left0 = leftKeys.fma(query0, left0);
                    right0 = rightKeys.fma(query0, right0);
                    FloatVector query1 = FloatVector.broadcast(SPECIES, queries[start1 + i]);
                    left1 = leftKeys.fma(query1, left1);
                    right1 = rightKeys.fma(query1, right1);
                    FloatVector query2 = FloatVector.broadcast(SPECIES, queries[start2 + i]);
                    left2 = leftKeys.fma(query2, left2);
                    right2 = rightKeys.fma(query2, right2);
                    FloatVector query3 = FloatVector.broadcast(SPECIES, queries[start3 + i]);
                    left3 = leftKeys.fma(query3, left3);
                    right3 = rightKeys.fma(query3, right3);
                }
                // Only anyTrue: on JDK 17, combining masks or reading their bits is not compiled to vector code.
                if (left0.compare(VectorOperators.GE, thresholds[place0]).anyTrue()
                        || right0.compare(VectorOperators.GE, thresholds[place0])
                                .anyTrue()
                        || left1.compare(VectorOperators.GE, thresholds[place1]).anyTrue()
                        || right1.compare(VectorOperators.GE, thresholds[place1])
                                .anyTrue()
                        || left2.compare(VectorOperators.GE, thresholds[place2]).anyTrue()
                        || right2.compare(VectorOperators.GE, thresholds[place2])
                                .anyTrue()
                        || left3.compare(VectorOperators.GE, thresholds[place3]).anyTrue()
                        || right3.compare(VectorOperators.GE, thresholds[place3])
                                .anyTrue()) {
                    left0.intoArray(scores, 0);
                    right0.intoArray(scores, WIDTH);
                    left1.intoArray(scores, 2 * WIDTH);
                    right1.intoArray(scores, 3 * WIDTH);
                    left2.intoArray(scores, 4 * WIDTH);
                    right2.intoArray(scores, 5 * WIDTH);
                    left3.intoArray(scores, 6 * WIDTH);
                    right3.intoArray(scores, 7 * WIDTH);
                    return index;
                }
            }
            return toBlock;
        }

        private static void report(
                Askers askers,
                int[] places,
                int tile,
                float[] scores,
                int first,
                int from,
                int to,
                Survivors survivors) {
            for (int row = 0; row < 2 * Math.min(TILE_ASKERS, places.length - tile); row++) {
                int place = places[tile + row / 2];
                if (FloatVector.fromArray(SPECIES, scores, row * WIDTH)
                        .compare(VectorOperators.GE, askers.thresholds[place])
                        .anyTrue()) {
                    int laneOfZero = first - row / 2 * BLOCK_LANES;
                    int end = Math.min((row + 1) * WIDTH, to - laneOfZero);
                    int at = askers.nextReaching(place, scores, Math.max(row * WIDTH, from - laneOfZero), end);
                    while (at < end) {
                        survivors.survived(place, laneOfZero + at);
                        at = askers.nextReaching(place, scores, at + 1, end);
                    }
                }
            }
        }
    }
}
