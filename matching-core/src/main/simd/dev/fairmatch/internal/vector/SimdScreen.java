package dev.fairmatch.internal.vector;

import static dev.fairmatch.internal.vector.SimdKernel.BLOCK_LANES;
import static dev.fairmatch.internal.vector.SimdKernel.SPECIES;
import static dev.fairmatch.internal.vector.SimdKernel.WIDTH;
import static jdk.incubator.vector.VectorOperators.GE;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Scores a tile of four askers by one block at a time: eight sums, which keep both FMA units busy and fit in registers.
 *
 * <p>Time any change on JDK 17. There, combining masks or reading their bits is not compiled to vector code, and nor is a
 * helper that takes vectors: each makes this several times slower. Vector code is also slow to compile, so the rest of
 * the class has none.
 */
final class SimdScreen implements Panel.Screen {
    private static final int TILE = 4;

    /** All askers pass over this many floats before the next are loaded, so that they come from the L1 cache. */
    private static final int CHUNK_FLOATS = 7 * 1024;

    private final float[][] blocks;
    private final Askers askers;
    private final float[] thresholds;
    private final Panel.Survivors survivors;
    private final int dimensions;
    /** Each tile's queries, interleaved. */
    private final float[][] tiles;
    /** The scores of the last hit: a row of lanes per asker. */
    private final float[] scores = new float[TILE * BLOCK_LANES];

    /** A bit for each vector in {@link #scores} that has a survivor. */
    private int hitVectors;

    private int[] places = {};

    SimdScreen(float[][] blocks, Askers askers, Panel.Survivors survivors) {
        this.blocks = blocks;
        this.askers = askers;
        this.thresholds = askers.thresholds;
        this.survivors = survivors;
        this.dimensions = askers.queries.dimensions();
        this.tiles = new float[(askers.rows.length + TILE - 1) / TILE][];
        Arrays.setAll(tiles, tile -> new float[dimensions * TILE]);
    }

    @Override
    public void over(int[] places, Runs runs) {
        this.places = places;
        for (int i = 0; i < places.length; i++) {
            askers.queries.spread(askers.rows[places[i]], tiles[i / TILE], i % TILE, TILE);
        }
        for (int run = 0; run < runs.size(); run++) {
            screenRun(runs.from(run), runs.to(run));
        }
    }

    private void screenRun(int from, int to) {
        int blocksPerChunk = Math.max(1, CHUNK_FLOATS / ((dimensions + 1) * BLOCK_LANES));
        int endBlock = (to + BLOCK_LANES - 1) / BLOCK_LANES;
        for (int chunk = from / BLOCK_LANES; chunk < endBlock; chunk += blocksPerChunk) {
            int chunkEnd = Math.min(chunk + blocksPerChunk, endBlock);
            for (int tile = 0; tile * TILE < places.length; tile++) {
                screenTile(tile, chunk, chunkEnd, from, to);
            }
        }
    }

    private void screenTile(int tile, int fromBlock, int toBlock, int from, int to) {
        for (int block = fromBlock; block < toBlock; block++) {
            block = places.length == 1 ? nextHitAlone(block, toBlock) : nextHit(tile, block, toBlock);
            if (block < toBlock) {
                report(tile, block * BLOCK_LANES, from, to);
            }
        }
    }

    /** Finds the first block with a survivor, and describes it in {@link #scores} and {@link #hitVectors}. */
    private int nextHit(int tile, int fromBlock, int toBlock) {
        float[] queries = tiles[tile];
        float threshold0 = threshold(tile * TILE);
        float threshold1 = threshold(tile * TILE + 1);
        float threshold2 = threshold(tile * TILE + 2);
        float threshold3 = threshold(tile * TILE + 3);
        for (int index = fromBlock; index < toBlock; index++) {
            float[] block = blocks[index];
            FloatVector left = FloatVector.fromArray(SPECIES, block, 0);
            FloatVector right = FloatVector.fromArray(SPECIES, block, WIDTH);
            FloatVector left0 = left, right0 = right;
            FloatVector left1 = left, right1 = right;
            FloatVector left2 = left, right2 = right;
            FloatVector left3 = left, right3 = right;
            for (int i = 0; i < dimensions; i++) {
                left = FloatVector.fromArray(SPECIES, block, (i + 1) * BLOCK_LANES);
                right = FloatVector.fromArray(SPECIES, block, (i + 1) * BLOCK_LANES + WIDTH);
                FloatVector query = FloatVector.broadcast(SPECIES, queries[i * TILE]);
                left0 = left.fma(query, left0);
                right0 = right.fma(query, right0);
                query = FloatVector.broadcast(SPECIES, queries[i * TILE + 1]);
                left1 = left.fma(query, left1);
                right1 = right.fma(query, right1);
                query = FloatVector.broadcast(SPECIES, queries[i * TILE + 2]);
                left2 = left.fma(query, left2);
                right2 = right.fma(query, right2);
                query = FloatVector.broadcast(SPECIES, queries[i * TILE + 3]);
                left3 = left.fma(query, left3);
                right3 = right.fma(query, right3);
            }
            if (left0.compare(GE, threshold0).anyTrue()
                    || right0.compare(GE, threshold0).anyTrue()
                    || left1.compare(GE, threshold1).anyTrue()
                    || right1.compare(GE, threshold1).anyTrue()
                    || left2.compare(GE, threshold2).anyTrue()
                    || right2.compare(GE, threshold2).anyTrue()
                    || left3.compare(GE, threshold3).anyTrue()
                    || right3.compare(GE, threshold3).anyTrue()) {
                left0.intoArray(scores, 0);
                right0.intoArray(scores, WIDTH);
                left1.intoArray(scores, 2 * WIDTH);
                right1.intoArray(scores, 3 * WIDTH);
                left2.intoArray(scores, 4 * WIDTH);
                right2.intoArray(scores, 5 * WIDTH);
                left3.intoArray(scores, 6 * WIDTH);
                right3.intoArray(scores, 7 * WIDTH);
                hitVectors = bit(0, left0.compare(GE, threshold0).trueCount())
                        | bit(1, right0.compare(GE, threshold0).trueCount())
                        | bit(2, left1.compare(GE, threshold1).trueCount())
                        | bit(3, right1.compare(GE, threshold1).trueCount())
                        | bit(4, left2.compare(GE, threshold2).trueCount())
                        | bit(5, right2.compare(GE, threshold2).trueCount())
                        | bit(6, left3.compare(GE, threshold3).trueCount())
                        | bit(7, right3.compare(GE, threshold3).trueCount());
                return index;
            }
        }
        return toBlock;
    }

    /** The same for one asker, as in most rescans of a lopsided market. */
    private int nextHitAlone(int fromBlock, int toBlock) {
        float[] queries = tiles[0];
        float threshold = threshold(0);
        for (int index = fromBlock; index < toBlock; index++) {
            float[] block = blocks[index];
            FloatVector left = FloatVector.fromArray(SPECIES, block, 0);
            FloatVector right = FloatVector.fromArray(SPECIES, block, WIDTH);
            for (int i = 0; i < dimensions; i++) {
                FloatVector query = FloatVector.broadcast(SPECIES, queries[i * TILE]);
                left = FloatVector.fromArray(SPECIES, block, (i + 1) * BLOCK_LANES)
                        .fma(query, left);
                right = FloatVector.fromArray(SPECIES, block, (i + 1) * BLOCK_LANES + WIDTH)
                        .fma(query, right);
            }
            if (left.compare(GE, threshold).anyTrue()
                    || right.compare(GE, threshold).anyTrue()) {
                left.intoArray(scores, 0);
                right.intoArray(scores, WIDTH);
                hitVectors = 0b11;
                return index;
            }
        }
        return toBlock;
    }

    /** Nothing survives for the gaps in a last, short tile. */
    private float threshold(int asker) {
        return asker < places.length ? thresholds[places[asker]] : Float.POSITIVE_INFINITY;
    }

    private void report(int tile, int firstLane, int from, int to) {
        for (int vectors = hitVectors; vectors != 0; vectors &= vectors - 1) {
            int vector = Integer.numberOfTrailingZeros(vectors);
            int place = places[tile * TILE + vector / 2];
            for (int hits = reaching(vector * WIDTH, thresholds[place]); hits != 0; hits &= hits - 1) {
                int hit = Integer.numberOfTrailingZeros(hits);
                int lane = firstLane + vector % 2 * WIDTH + hit;
                if (from <= lane && lane < to) {
                    survivors.survived(place, lane, scores[vector * WIDTH + hit]);
                }
            }
        }
    }

    /** A bit for each of a vector's scores that reaches the threshold. It uses signs, as a branch would be guessed wrong. */
    private int reaching(int start, float threshold) {
        int below = 0;
        for (int i = WIDTH - 1; i >= 0; i--) {
            below = below << 1 | Float.floatToRawIntBits(scores[start + i] - threshold) >>> 31;
        }
        return ~below & (1 << WIDTH) - 1;
    }

    /** The bit in this position if the count is above zero, again without a branch. */
    private static int bit(int position, int count) {
        return -count >>> 31 << position;
    }
}
