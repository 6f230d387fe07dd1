package dev.fairmatch.internal.vector;

import static dev.fairmatch.internal.vector.SimdKernel.BLOCK_LANES;
import static dev.fairmatch.internal.vector.SimdKernel.SPECIES;
import static dev.fairmatch.internal.vector.SimdKernel.WIDTH;
import static jdk.incubator.vector.VectorOperators.GE;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * Scores a tile of four askers by one block at a time: eight sums, which keep both FMA units busy and fit in registers.
 *
 * <p>A score misses a threshold when their difference is negative, so one test of all the sign bits ANDed together rules
 * out a tile.
 *
 * <p>Time any change on JDK 17. There, masks are slow to combine or count, and a helper that takes vectors makes this
 * several times slower. Vector code is also slow to compile, so the rest of the class has none.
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

    /** For each position in a vector, negative unless one of the last hit's scores in that position survived. */
    private final int[] hitSigns = new int[WIDTH];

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
        int blocksPerChunk = Math.max(1, CHUNK_FLOATS / ((dimensions + 2) * BLOCK_LANES));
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
                report(tile, block, from, to);
            }
        }
    }

    /** Finds the first block with a survivor, and describes it in {@link #scores} and {@link #hitSigns}. */
    private int nextHit(int tile, int fromBlock, int toBlock) {
        float[] queries = tiles[tile];
        FloatVector threshold0 = FloatVector.broadcast(SPECIES, threshold(tile * TILE));
        FloatVector threshold1 = FloatVector.broadcast(SPECIES, threshold(tile * TILE + 1));
        FloatVector threshold2 = FloatVector.broadcast(SPECIES, threshold(tile * TILE + 2));
        FloatVector threshold3 = FloatVector.broadcast(SPECIES, threshold(tile * TILE + 3));
        for (int index = fromBlock; index < toBlock; index++) {
            float[] block = blocks[index];
            FloatVector left = FloatVector.fromArray(SPECIES, block, 0);
            FloatVector right = FloatVector.fromArray(SPECIES, block, WIDTH);
            FloatVector left0 = left, right0 = right;
            FloatVector left1 = left, right1 = right;
            FloatVector left2 = left, right2 = right;
            FloatVector left3 = left, right3 = right;
            for (int i = 0; i < dimensions; i++) {
                left = FloatVector.fromArray(SPECIES, block, (i + 2) * BLOCK_LANES);
                right = FloatVector.fromArray(SPECIES, block, (i + 2) * BLOCK_LANES + WIDTH);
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
            FloatVector leftOwn = FloatVector.fromArray(SPECIES, block, BLOCK_LANES);
            FloatVector rightOwn = FloatVector.fromArray(SPECIES, block, BLOCK_LANES + WIDTH);
            IntVector signs = left0.sub(threshold0)
                    .reinterpretAsInts()
                    .and(left0.sub(leftOwn).reinterpretAsInts())
                    .and(right0.sub(threshold0).reinterpretAsInts())
                    .and(right0.sub(rightOwn).reinterpretAsInts())
                    .and(left1.sub(threshold1).reinterpretAsInts())
                    .and(left1.sub(leftOwn).reinterpretAsInts())
                    .and(right1.sub(threshold1).reinterpretAsInts())
                    .and(right1.sub(rightOwn).reinterpretAsInts())
                    .and(left2.sub(threshold2).reinterpretAsInts())
                    .and(left2.sub(leftOwn).reinterpretAsInts())
                    .and(right2.sub(threshold2).reinterpretAsInts())
                    .and(right2.sub(rightOwn).reinterpretAsInts())
                    .and(left3.sub(threshold3).reinterpretAsInts())
                    .and(left3.sub(leftOwn).reinterpretAsInts())
                    .and(right3.sub(threshold3).reinterpretAsInts())
                    .and(right3.sub(rightOwn).reinterpretAsInts());
            if (signs.compare(GE, 0).anyTrue()) {
                signs.intoArray(hitSigns, 0);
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

    /** The same for one asker, as in most rescans of a lopsided market. */
    private int nextHitAlone(int fromBlock, int toBlock) {
        float[] queries = tiles[0];
        FloatVector threshold = FloatVector.broadcast(SPECIES, threshold(0));
        for (int index = fromBlock; index < toBlock; index++) {
            float[] block = blocks[index];
            FloatVector left = FloatVector.fromArray(SPECIES, block, 0);
            FloatVector right = FloatVector.fromArray(SPECIES, block, WIDTH);
            for (int i = 0; i < dimensions; i++) {
                FloatVector query = FloatVector.broadcast(SPECIES, queries[i * TILE]);
                left = FloatVector.fromArray(SPECIES, block, (i + 2) * BLOCK_LANES)
                        .fma(query, left);
                right = FloatVector.fromArray(SPECIES, block, (i + 2) * BLOCK_LANES + WIDTH)
                        .fma(query, right);
            }
            FloatVector leftOwn = FloatVector.fromArray(SPECIES, block, BLOCK_LANES);
            FloatVector rightOwn = FloatVector.fromArray(SPECIES, block, BLOCK_LANES + WIDTH);
            IntVector signs = left.sub(threshold)
                    .reinterpretAsInts()
                    .and(left.sub(leftOwn).reinterpretAsInts())
                    .and(right.sub(threshold).reinterpretAsInts())
                    .and(right.sub(rightOwn).reinterpretAsInts());
            if (signs.compare(GE, 0).anyTrue()) {
                signs.intoArray(hitSigns, 0);
                left.intoArray(scores, 0);
                right.intoArray(scores, WIDTH);

                return index;
            }
        }
        return toBlock;
    }

    private float threshold(int asker) {
        return asker < places.length ? thresholds[places[asker]] : Float.POSITIVE_INFINITY;
    }

    /** Gathers survivors as bits before visiting them, since a branch for each score would be guessed wrong. */
    private void report(int tile, int index, int from, int to) {
        int positions = 0;
        for (int position = 0; position < WIDTH; position++) {
            positions |= ~hitSigns[position] >>> 31 << position;
        }
        for (; positions != 0; positions &= positions - 1) {
            int position = Integer.numberOfTrailingZeros(positions);
            for (int vectors = survivingVectors(tile, blocks[index], position); vectors != 0; vectors &= vectors - 1) {
                int vector = Integer.numberOfTrailingZeros(vectors);
                int lane = index * BLOCK_LANES + vector % 2 * WIDTH + position;
                if (from <= lane && lane < to) {
                    survivors.survived(places[tile * TILE + vector / 2], lane, scores[vector * WIDTH + position]);
                }
            }
        }
    }

    /** A bit for each vector in {@link #scores} whose score in this position reaches either of its thresholds. */
    private int survivingVectors(int tile, float[] block, int position) {
        float leftOwn = block[BLOCK_LANES + position];
        float rightOwn = block[BLOCK_LANES + WIDTH + position];
        int vectors = 0;
        for (int row = 0; row < Math.min(TILE, places.length - tile * TILE); row++) {
            float threshold = thresholds[places[tile * TILE + row]];
            vectors |= reaches(scores[row * BLOCK_LANES + position], threshold, leftOwn) << (2 * row);
            vectors |= reaches(scores[row * BLOCK_LANES + WIDTH + position], threshold, rightOwn) << (2 * row + 1);
        }
        return vectors;
    }

    /** 1 or 0. */
    private static int reaches(float score, float threshold, float own) {
        return ~(Float.floatToRawIntBits(score - threshold) & Float.floatToRawIntBits(score - own)) >>> 31;
    }
}
