package dev.fairmatch.internal.vector;

import static dev.fairmatch.internal.vector.Chunks.TILE;
import static dev.fairmatch.internal.vector.CoarseSieve.BLOCK_LANES;
import static dev.fairmatch.internal.vector.CoarseSieve.SPECIES;
import static dev.fairmatch.internal.vector.CoarseSieve.WIDTH;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.NE;

import java.util.Arrays;
import jdk.incubator.vector.ShortVector;

/** As {@link SimdScreen}, whose warnings hold here too, but by closeness on a grid. Its survivors are then scored in full. */
final class CoarseScreen implements Sieve.Screen, Sieve.Sampler {
    /** Hits are read this many at a time, when their stores are long done. */
    private static final int HITS = 16;

    /** Survivors are scored this many at a time, so that their rows are read from memory side by side. */
    private static final int BATCH = 128;

    /** The longs in a vector. */
    private static final int WORDS = WIDTH * Short.SIZE / Long.SIZE;

    private final Grid grid;
    private final short[][] blocks;
    private final Askers askers;
    private final Sieve.Survivors survivors;
    private final int dimensions;
    private final Chunks chunk;

    // By place.
    private final short[][] points;
    private final short[] offsets;
    private final short[] needs;

    /** What each need was made from. */
    private final float[] thresholds;
    /** The highest closeness so far in each position of a vector. */
    private final short[] peaks;

    private final int[] batchPlaces = new int[BATCH + TILE * BLOCK_LANES];
    private final int[] batchLanes = new int[BATCH + TILE * BLOCK_LANES];
    private final float[] batchScores = new float[BATCH + TILE * BLOCK_LANES];
    private int batchSize;

    /** For each hit, and each position in a vector: a bit for each of the tile's eight vectors that survived there. */
    private final long[] hitBits = new long[HITS * WORDS];

    private final int[] hitTiles = new int[HITS];
    private final int[] hitIndexes = new int[HITS];
    private int hits;

    CoarseScreen(Grid grid, short[][] blocks, Askers askers, Sieve.Survivors survivors) {
        this.grid = grid;
        this.blocks = blocks;
        this.askers = askers;
        this.survivors = survivors;
        this.dimensions = grid.units.dimensions();
        this.chunk = new Chunks(BLOCK_LANES, (dimensions + 2) * BLOCK_LANES * Short.BYTES);
        this.points = new short[askers.rows.length][dimensions];
        this.offsets = new short[points.length];
        this.needs = new short[points.length];
        this.thresholds = new float[points.length];
        Arrays.fill(thresholds, Float.NaN);
        this.peaks = new short[points.length * WIDTH];
        Arrays.fill(peaks, Short.MIN_VALUE);
        for (int place = 0; place < points.length; place++) {
            grid.spread(askers.rows[place], points[place], 0, 1);
            offsets[place] = grid.offset(askers.rows[place]);
            updateNeed(place);
        }
    }

    @Override
    public void over(int[] places, Runs runs) {
        chunk.walk(places, runs, this::screenTile);
        scoreBatch();
    }

    @Override
    public void sample(int[] places, Runs runs) {
        over(places, runs);
    }

    @Override
    public double meanPeak(int place) {
        int sum = 0;
        for (int at = place * WIDTH; at < (place + 1) * WIDTH; at += 2) {
            sum += Math.max(peaks[at], peaks[at + 1]);
        }
        return sum == WIDTH / 2 * Short.MIN_VALUE ? Double.NaN : sum;
    }

    private void screenTile(int tile) {
        for (int index = 0; index < chunk.size; ) {
            // Until an asker has a threshold, all lanes survive. One block is enough to give them one.
            boolean isFlooded = needs[chunk.place(tile)] == Short.MIN_VALUE;
            index = nextHits(tile, index, isFlooded ? index + 1 : chunk.size);
            if (isFlooded || hits == HITS || tile + TILE >= chunk.askers()) {
                readHits();
            }
            if (isFlooded) {
                scoreBatch();
            }
        }
    }

    /** Records hits until there is no room for more, and returns the index in the chunk at which to go on. */
    private int nextHits(int tile, int fromIndex, int toIndex) {
        int place0 = chunk.place(tile);
        int place1 = chunk.place(tile + 1);
        int place2 = chunk.place(tile + 2);
        int place3 = chunk.place(tile + 3);
        short[] point0 = points[place0];
        short[] point1 = points[place1];
        short[] point2 = points[place2];
        short[] point3 = points[place3];

        ShortVector peak0 = ShortVector.fromArray(SPECIES, peaks, place0 * WIDTH);
        ShortVector peak1 = ShortVector.fromArray(SPECIES, peaks, place1 * WIDTH);
        ShortVector peak2 = ShortVector.fromArray(SPECIES, peaks, place2 * WIDTH);
        ShortVector peak3 = ShortVector.fromArray(SPECIES, peaks, place3 * WIDTH);
        int hit = hits;
        int index = fromIndex;
        for (; index < toIndex && hit < HITS; index++) {
            short[] block = blocks[chunk.blocks[index]];
            ShortVector left = ShortVector.fromArray(SPECIES, block, 0);
            ShortVector right = ShortVector.fromArray(SPECIES, block, WIDTH);
            ShortVector offset = ShortVector.broadcast(SPECIES, offsets[place0]);
            ShortVector left0 = left.add(offset), right0 = right.add(offset);
            offset = ShortVector.broadcast(SPECIES, offsets[place1]);
            ShortVector left1 = left.add(offset), right1 = right.add(offset);
            offset = ShortVector.broadcast(SPECIES, offsets[place2]);
            ShortVector left2 = left.add(offset), right2 = right.add(offset);
            offset = ShortVector.broadcast(SPECIES, offsets[place3]);
            ShortVector left3 = left.add(offset), right3 = right.add(offset);
            for (int i = 0; i < dimensions; i++) {
                left = ShortVector.fromArray(SPECIES, block, (i + 2) * BLOCK_LANES);
                right = ShortVector.fromArray(SPECIES, block, (i + 2) * BLOCK_LANES + WIDTH);
                ShortVector query = ShortVector.broadcast(SPECIES, point0[i]);
                left0 = left.mul(query).add(left0);
                right0 = right.mul(query).add(right0);
                query = ShortVector.broadcast(SPECIES, point1[i]);
                left1 = left.mul(query).add(left1);
                right1 = right.mul(query).add(right1);
                query = ShortVector.broadcast(SPECIES, point2[i]);
                left2 = left.mul(query).add(left2);
                right2 = right.mul(query).add(right2);
                query = ShortVector.broadcast(SPECIES, point3[i]);
                left3 = left.mul(query).add(left3);
                right3 = right.mul(query).add(right3);
            }
            peak0 = left0.max(right0).max(peak0);
            peak1 = left1.max(right1).max(peak1);
            peak2 = left2.max(right2).max(peak2);
            peak3 = left3.max(right3).max(peak3);
            ShortVector leftNeed = ShortVector.fromArray(SPECIES, block, BLOCK_LANES);
            ShortVector rightNeed = ShortVector.fromArray(SPECIES, block, BLOCK_LANES + WIDTH);
            ShortVector need0 = ShortVector.broadcast(SPECIES, needs[place0]);
            ShortVector need1 = ShortVector.broadcast(SPECIES, needs[place1]);
            ShortVector need2 = ShortVector.broadcast(SPECIES, needs[place2]);
            ShortVector need3 = ShortVector.broadcast(SPECIES, needs[place3]);
            ShortVector none = ShortVector.zero(SPECIES);
            ShortVector bits = none.blend(
                            ShortVector.broadcast(SPECIES, (short) 1), left0.compare(GE, leftNeed.min(need0)))
                    .or(none.blend(ShortVector.broadcast(SPECIES, (short) 2), right0.compare(GE, rightNeed.min(need0))))
                    .or(none.blend(ShortVector.broadcast(SPECIES, (short) 4), left1.compare(GE, leftNeed.min(need1))))
                    .or(none.blend(ShortVector.broadcast(SPECIES, (short) 8), right1.compare(GE, rightNeed.min(need1))))
                    .or(none.blend(ShortVector.broadcast(SPECIES, (short) 16), left2.compare(GE, leftNeed.min(need2))))
                    .or(none.blend(
                            ShortVector.broadcast(SPECIES, (short) 32), right2.compare(GE, rightNeed.min(need2))))
                    .or(none.blend(ShortVector.broadcast(SPECIES, (short) 64), left3.compare(GE, leftNeed.min(need3))))
                    .or(none.blend(
                            ShortVector.broadcast(SPECIES, (short) 128), right3.compare(GE, rightNeed.min(need3))));
            // Written for every block and kept for a hit, since a branch here would often be guessed wrong.
            bits.reinterpretAsLongs().intoArray(hitBits, hit * WORDS);
            hitTiles[hit] = tile;
            hitIndexes[hit] = index;
            hit += bits.compare(NE, none).anyTrue() ? 1 : 0;
        }
        peak0.intoArray(peaks, place0 * WIDTH);
        peak1.intoArray(peaks, place1 * WIDTH);
        peak2.intoArray(peaks, place2 * WIDTH);
        peak3.intoArray(peaks, place3 * WIDTH);
        hits = hit;
        return index;
    }

    private void readHits() {
        for (int hit = 0; hit < hits; hit++) {
            if (batchSize >= BATCH) {
                scoreBatch();
            }
            readHit(hit);
        }
        hits = 0;
    }

    private void readHit(int hit) {
        int words = 0;
        for (int word = 0; word < WORDS; word++) {
            long bits = hitBits[hit * WORDS + word];
            words |= (int) ((bits | -bits) >>> 63) << word;
        }
        for (; words != 0; words &= words - 1) {
            int word = Integer.numberOfTrailingZeros(words);
            for (long bits = hitBits[hit * WORDS + word]; bits != 0; bits &= bits - 1) {
                int bit = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                int vector = bit & (Short.SIZE - 1);
                int asker = hitTiles[hit] + (vector >> 1);
                int laneInBlock = (vector & 1) * WIDTH + bit / Short.SIZE;
                if (chunk.covers(asker, hitIndexes[hit], laneInBlock)) {
                    batchPlaces[batchSize] = chunk.place(asker);
                    batchLanes[batchSize++] = chunk.lane(hitIndexes[hit], laneInBlock);
                }
            }
        }
    }

    private void scoreBatch() {
        Vectors units = grid.units;
        for (int i = 0; i < batchSize; i++) {
            batchScores[i] = units.touch(batchLanes[i]) + units.touch(askers.rows[batchPlaces[i]]);
        }
        for (int i = 0; i < batchSize; i++) {
            batchScores[i] = units.roughDot(askers.rows[batchPlaces[i]], units, batchLanes[i]);
        }
        for (int i = 0; i < batchSize; i++) {
            survivors.survived(batchPlaces[i], batchLanes[i], batchScores[i]);
        }
        survivors.flush();
        for (int i = 0; i < batchSize; i++) {
            updateNeed(batchPlaces[i]);
        }
        batchSize = 0;
    }

    private void updateNeed(int place) {
        if (thresholds[place] != askers.thresholds[place]) {
            thresholds[place] = askers.thresholds[place];
            needs[place] = grid.closenessNeeded(askers.rows[place], thresholds[place]);
        }
    }
}
