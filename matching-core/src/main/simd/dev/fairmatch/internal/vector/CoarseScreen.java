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
final class CoarseScreen implements Sieve.Screen {
    /** Hits are read this many at a time, when their stores are long done. */
    private static final int HITS = 16;

    /** Survivors are scored this many at a time, so that their rows are read from memory side by side. */
    private static final int BATCH = 32;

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

    private final int[] batchPlaces = new int[BATCH + TILE * BLOCK_LANES];
    private final int[] batchLanes = new int[BATCH + TILE * BLOCK_LANES];
    private final float[] batchScores = new float[BATCH + TILE * BLOCK_LANES];
    private int batchSize;

    /** For each hit, and each position in a vector: a bit for each of the tile's eight vectors that survived there. */
    private final short[] hitBits = new short[HITS * WIDTH];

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
        this.points = new short[askers.rows.length][];
        this.offsets = new short[points.length];
        this.needs = new short[points.length];
        this.thresholds = new float[points.length];
        Arrays.fill(thresholds, Float.NaN);
        for (int place = 0; place < points.length; place++) {
            points[place] = grid.point(askers.rows[place]);
            offsets[place] = grid.offset(askers.rows[place]);
            updateNeed(place);
        }
    }

    @Override
    public void over(int[] places, Runs runs) {
        chunk.walk(places, runs, this::screenTile);
        scoreBatch();
    }

    private void screenTile(int tile) {
        for (int index = 0; index < chunk.size; ) {
            index = nextHits(tile, index);
            if (hits == HITS || tile + TILE >= chunk.askers()) {
                readHits();
            }
        }
    }

    /** Records hits until there is no room for more, and returns the index in the chunk at which to go on. */
    private int nextHits(int tile, int fromIndex) {
        int place0 = chunk.place(tile);
        int place1 = chunk.place(tile + 1);
        int place2 = chunk.place(tile + 2);
        int place3 = chunk.place(tile + 3);
        short[] point0 = points[place0];
        short[] point1 = points[place1];
        short[] point2 = points[place2];
        short[] point3 = points[place3];

        int hit = hits;
        int index = fromIndex;
        for (; index < chunk.size && hit < HITS; index++) {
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
            bits.intoArray(hitBits, hit * WIDTH);
            hitTiles[hit] = tile;
            hitIndexes[hit] = index;
            hit += bits.compare(NE, none).anyTrue() ? 1 : 0;
        }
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
        int positions = 0;
        for (int position = 0; position < WIDTH; position++) {
            positions |= -hitBits[hit * WIDTH + position] >>> 31 << position;
        }
        for (; positions != 0; positions &= positions - 1) {
            int position = Integer.numberOfTrailingZeros(positions);
            for (int vectors = hitBits[hit * WIDTH + position]; vectors != 0; vectors &= vectors - 1) {
                int vector = Integer.numberOfTrailingZeros(vectors);
                int asker = hitTiles[hit] + vector / 2;
                int laneInBlock = vector % 2 * WIDTH + position;
                if (chunk.covers(asker, hitIndexes[hit], laneInBlock)) {
                    batchPlaces[batchSize] = chunk.place(asker);
                    batchLanes[batchSize++] = chunk.lane(hitIndexes[hit], laneInBlock);
                }
            }
        }
    }

    private void scoreBatch() {
        for (int i = 0; i < batchSize; i++) {
            batchScores[i] = grid.units.touch(batchLanes[i]) + grid.units.touch(askers.rows[batchPlaces[i]]);
        }
        for (int i = 0; i < batchSize; i++) {
            batchScores[i] = grid.units.roughDot(askers.rows[batchPlaces[i]], batchLanes[i]);
        }
        for (int i = 0; i < batchSize; i++) {
            survivors.survived(batchPlaces[i], batchLanes[i], batchScores[i]);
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
