package dev.fairmatch.internal.vector;

import static dev.fairmatch.internal.vector.SimdKernel.BLOCK_LANES;
import static dev.fairmatch.internal.vector.SimdKernel.SPECIES;
import static dev.fairmatch.internal.vector.SimdKernel.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Scores a tile of four askers by one block at a time: eight sums, which keep both FMA units busy and fit in registers.
 *
 * <p>Time any change on JDK 17. There, combining masks or reading their bits is not compiled to vector code, and nor is
 * a helper that takes vectors: each makes this several times slower.
 */
final class SimdScreen implements Panel.Screen {
    private static final int TILE = 4;

    /** All askers pass over this many floats before the next are loaded, so that they come from the L1 cache. */
    private static final int CHUNK_FLOATS = 7 * 1024;

    /** Lane i holds the float whose only set bit is bit i. */
    private static final float[] LANE_BITS = laneBits();

    private final float[][] blocks;
    private final Askers askers;
    private final float[] thresholds;
    private final Panel.Survivors survivors;
    private final int dimensions;
    /** Each tile's queries, interleaved. */
    private final float[][] tiles;
    /** The scores of the last hit: a row of lanes per asker. */
    private final float[] scores = new float[TILE * BLOCK_LANES];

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
        boolean alone = tile * TILE == places.length - 1;
        for (int block = fromBlock; block < toBlock; block++) {
            block = alone ? nextHitAlone(tile, block, toBlock) : nextHit(tile, block, toBlock);
            if (block < toBlock) {
                report(tile, block * BLOCK_LANES, from, to);
            }
        }
    }

    /** Finds the first block with a survivor, and leaves its scores in {@link #scores}. */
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
            FloatVector left0 = left, left1 = left, left2 = left, left3 = left;
            FloatVector right0 = right, right1 = right, right2 = right, right3 = right;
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
            if (left0.compare(VectorOperators.GE, threshold0).anyTrue()
                    || right0.compare(VectorOperators.GE, threshold0).anyTrue()
                    || left1.compare(VectorOperators.GE, threshold1).anyTrue()
                    || right1.compare(VectorOperators.GE, threshold1).anyTrue()
                    || left2.compare(VectorOperators.GE, threshold2).anyTrue()
                    || right2.compare(VectorOperators.GE, threshold2).anyTrue()
                    || left3.compare(VectorOperators.GE, threshold3).anyTrue()
                    || right3.compare(VectorOperators.GE, threshold3).anyTrue()) {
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

    /** The same for a tile with one asker, as in most rescans of a lopsided market. */
    private int nextHitAlone(int tile, int fromBlock, int toBlock) {
        float[] queries = tiles[tile];
        float threshold = threshold(tile * TILE);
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
            if (left.compare(VectorOperators.GE, threshold).anyTrue()
                    || right.compare(VectorOperators.GE, threshold).anyTrue()) {
                left.intoArray(scores, 0);
                right.intoArray(scores, WIDTH);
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
        int inRange = (int) (-1L << Math.max(from - firstLane, 0) & ~(-1L << Math.min(to - firstLane, BLOCK_LANES)));
        // Gathered without a branch: which row has the survivor is unpredictable.
        int rows = 0;
        for (int row = 0; row < Math.min(TILE, places.length - tile * TILE); row++) {
            rows |= -countReaching(row, threshold(tile * TILE + row)) >>> 31 << row;
        }
        for (; rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            int place = places[tile * TILE + row];
            for (int lanes = inRange & lanesReaching(row, thresholds[place]); lanes != 0; lanes &= lanes - 1) {
                int lane = Integer.numberOfTrailingZeros(lanes);
                survivors.survived(place, firstLane + lane, scores[row * BLOCK_LANES + lane]);
            }
        }
    }

    private int countReaching(int row, float threshold) {
        FloatVector left = FloatVector.fromArray(SPECIES, scores, row * BLOCK_LANES);
        FloatVector right = FloatVector.fromArray(SPECIES, scores, row * BLOCK_LANES + WIDTH);
        return left.compare(VectorOperators.GE, threshold).trueCount()
                + right.compare(VectorOperators.GE, threshold).trueCount();
    }

    /** A bit for each lane in a row of {@link #scores} that reaches the threshold. */
    private int lanesReaching(int row, float threshold) {
        FloatVector left = FloatVector.fromArray(SPECIES, scores, row * BLOCK_LANES);
        FloatVector right = FloatVector.fromArray(SPECIES, scores, row * BLOCK_LANES + WIDTH);
        FloatVector leftBits =
                FloatVector.fromArray(SPECIES, LANE_BITS, 0).blend(0f, left.compare(VectorOperators.LT, threshold));
        FloatVector rightBits = FloatVector.fromArray(SPECIES, LANE_BITS, WIDTH)
                .blend(0f, right.compare(VectorOperators.LT, threshold));
        return leftBits.reinterpretAsInts().or(rightBits.reinterpretAsInts()).reduceLanes(VectorOperators.OR);
    }

    private static float[] laneBits() {
        float[] bits = new float[BLOCK_LANES];
        for (int lane = 0; lane < BLOCK_LANES; lane++) {
            bits[lane] = Float.intBitsToFloat(1 << lane);
        }
        return bits;
    }
}
