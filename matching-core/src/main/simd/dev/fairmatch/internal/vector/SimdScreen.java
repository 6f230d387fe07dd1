package dev.fairmatch.internal.vector;

import static dev.fairmatch.internal.vector.Chunks.TILE;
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
 * several times slower. Vector code is also slow to compile, so the rest of the class has little. Nor should it be made to
 * compile early: with too thin a profile, HotSpot boxes the vectors for good.
 */
final class SimdScreen implements Sieve.Screen {
    private final float[][] blocks;
    private final Askers askers;
    private final float[] thresholds;
    private final Sieve.Survivors survivors;
    private final int dimensions;

    /** By place. */
    private final float[][] queries;

    private final Chunks chunk;

    /** The scores of the last hit: a row of lanes per asker. */
    private final float[] scores = new float[TILE * BLOCK_LANES];

    /** For each position in a vector, negative unless one of the last hit's scores in that position survived. */
    private final int[] hitSigns = new int[WIDTH];

    SimdScreen(float[][] blocks, Askers askers, Sieve.Survivors survivors) {
        this.blocks = blocks;
        this.askers = askers;
        this.thresholds = askers.thresholds;
        this.survivors = survivors;
        this.dimensions = askers.queries.dimensions();
        this.queries = new float[askers.rows.length][];
        Arrays.setAll(queries, place -> askers.queries.row(askers.rows[place]));
        this.chunk = new Chunks(BLOCK_LANES, (dimensions + 2) * BLOCK_LANES * Float.BYTES);
    }

    @Override
    public void over(int[] places, Runs runs) {
        chunk.walk(places, runs, this::screenTile);
    }

    Sieve.Sampler sampler() {
        Peaks peaks = new Peaks(askers.rows.length);
        return peaks.raisedBy((places, runs) -> chunk.walk(places, runs, tile -> sampleTile(tile, peaks)));
    }

    private void screenTile(int tile) {
        for (int index = 0; index < chunk.size; index++) {
            index = chunk.askers() == 1 ? nextHitAlone(index) : nextHit(tile, index);
            if (index < chunk.size) {
                report(tile, index);
            }
        }
    }

    private void sampleTile(int tile, Peaks peaks) {
        for (int index = 0; index < chunk.size; index++) {
            // With no threshold, every block is a hit.
            nextHit(tile, index);
            for (int row = 0; row < Math.min(TILE, chunk.askers() - tile); row++) {
                raisePeaks(peaks.highest, chunk.place(tile + row) * Peaks.PARTS, row * BLOCK_LANES);
            }
        }
    }

    private void raisePeaks(float[] peaks, int firstPeak, int firstScore) {
        FloatVector.fromArray(SPECIES, scores, firstScore)
                .max(FloatVector.fromArray(SPECIES, scores, firstScore + WIDTH))
                .max(FloatVector.fromArray(SPECIES, peaks, firstPeak))
                .intoArray(peaks, firstPeak);
    }

    /** Finds the chunk's next block with a survivor, and describes it in {@link #scores} and {@link #hitSigns}. */
    private int nextHit(int tile, int fromIndex) {
        float[] query0 = queries[chunk.place(tile)];
        float[] query1 = queries[chunk.place(tile + 1)];
        float[] query2 = queries[chunk.place(tile + 2)];
        float[] query3 = queries[chunk.place(tile + 3)];
        FloatVector threshold0 = FloatVector.broadcast(SPECIES, thresholds[chunk.place(tile)]);
        FloatVector threshold1 = FloatVector.broadcast(SPECIES, thresholds[chunk.place(tile + 1)]);
        FloatVector threshold2 = FloatVector.broadcast(SPECIES, thresholds[chunk.place(tile + 2)]);
        FloatVector threshold3 = FloatVector.broadcast(SPECIES, thresholds[chunk.place(tile + 3)]);
        for (int index = fromIndex; index < chunk.size; index++) {
            float[] block = blocks[chunk.blocks[index]];
            FloatVector left = FloatVector.fromArray(SPECIES, block, 0);
            FloatVector right = FloatVector.fromArray(SPECIES, block, WIDTH);
            FloatVector left0 = left, right0 = right;
            FloatVector left1 = left, right1 = right;
            FloatVector left2 = left, right2 = right;
            FloatVector left3 = left, right3 = right;
            for (int i = 0; i < dimensions; i++) {
                left = FloatVector.fromArray(SPECIES, block, (i + 2) * BLOCK_LANES);
                right = FloatVector.fromArray(SPECIES, block, (i + 2) * BLOCK_LANES + WIDTH);
                FloatVector query = FloatVector.broadcast(SPECIES, query0[i]);
                left0 = left.fma(query, left0);
                right0 = right.fma(query, right0);
                query = FloatVector.broadcast(SPECIES, query1[i]);
                left1 = left.fma(query, left1);
                right1 = right.fma(query, right1);
                query = FloatVector.broadcast(SPECIES, query2[i]);
                left2 = left.fma(query, left2);
                right2 = right.fma(query, right2);
                query = FloatVector.broadcast(SPECIES, query3[i]);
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
        return chunk.size;
    }

    /** The same for one asker, as in most rescans of a lopsided market. */
    private int nextHitAlone(int fromIndex) {
        float[] query0 = queries[chunk.place(0)];
        FloatVector threshold = FloatVector.broadcast(SPECIES, thresholds[chunk.place(0)]);
        for (int index = fromIndex; index < chunk.size; index++) {
            float[] block = blocks[chunk.blocks[index]];
            FloatVector left = FloatVector.fromArray(SPECIES, block, 0);
            FloatVector right = FloatVector.fromArray(SPECIES, block, WIDTH);
            for (int i = 0; i < dimensions; i++) {
                FloatVector query = FloatVector.broadcast(SPECIES, query0[i]);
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
        return chunk.size;
    }

    /** Gathers survivors as bits before visiting them, since a branch for each score would be guessed wrong. */
    private void report(int tile, int index) {
        int positions = 0;
        for (int position = 0; position < WIDTH; position++) {
            positions |= ~hitSigns[position] >>> 31 << position;
        }
        for (; positions != 0; positions &= positions - 1) {
            int position = Integer.numberOfTrailingZeros(positions);
            for (int vectors = survivingVectors(tile, blocks[chunk.blocks[index]], position);
                    vectors != 0;
                    vectors &= vectors - 1) {
                int vector = Integer.numberOfTrailingZeros(vectors);
                int laneInBlock = vector % 2 * WIDTH + position;
                if (chunk.covers(tile + vector / 2, index, laneInBlock)) {
                    survivors.survived(
                            chunk.place(tile + vector / 2),
                            chunk.lane(index, laneInBlock),
                            scores[vector * WIDTH + position]);
                }
            }
        }
    }

    /** A bit for each vector in {@link #scores} whose score in this position reaches either of its thresholds. */
    private int survivingVectors(int tile, float[] block, int position) {
        float leftOwn = block[BLOCK_LANES + position];
        float rightOwn = block[BLOCK_LANES + WIDTH + position];
        int vectors = 0;
        for (int row = 0; row < Math.min(TILE, chunk.askers() - tile); row++) {
            float threshold = thresholds[chunk.place(tile + row)];
            vectors |= reaches(scores[row * BLOCK_LANES + position], threshold, leftOwn) << (2 * row);
            vectors |= reaches(scores[row * BLOCK_LANES + WIDTH + position], threshold, rightOwn) << (2 * row + 1);
        }
        return vectors;
    }

    /** 1 or 0. */
    private static int reaches(float score, float threshold, float own) {
        return Askers.reaches(score, threshold) | Askers.reaches(score, own);
    }
}
