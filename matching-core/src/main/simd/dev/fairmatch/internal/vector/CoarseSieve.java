package dev.fairmatch.internal.vector;

import dev.fairmatch.internal.Workers;
import java.util.Arrays;
import jdk.incubator.vector.VectorSpecies;

/**
 * Sieves by a {@link Grid}, whose lanes are half as wide as a float's. It stores points in blocks, each two vectors wide: a row
 * of offsets, a row of the closeness that each lane needs, then a row per dimension.
 */
final class CoarseSieve implements Sieve {
    static final VectorSpecies<Short> SPECIES = VectorSpecies.of(short.class, SimdKernel.SPECIES.vectorShape());
    static final int WIDTH = SPECIES.length();
    static final int BLOCK_LANES = 2 * WIDTH;

    private final Grid grid;
    private final short[][] blocks;

    CoarseSieve(Grid grid, Workers workers) {
        this.grid = grid;
        this.blocks = new short[(grid.units.rows() + BLOCK_LANES - 1) / BLOCK_LANES][];
        workers.forEachItem(blocks.length, index -> blocks[index] = block(grid, index * BLOCK_LANES));
    }

    @Override
    public Screen screen(Askers askers, Survivors survivors) {
        return new CoarseScreen(grid, blocks, askers, survivors);
    }

    @Override
    public Sampler sampler(Askers askers) {
        return new CoarseScreen(grid, blocks, askers.raisedTo(row -> Float.MAX_VALUE), (place, lane, score) -> {});
    }

    @Override
    public void setThreshold(int lane, float threshold) {
        blocks[lane / BLOCK_LANES][BLOCK_LANES + lane % BLOCK_LANES] = grid.closenessNeeded(lane, threshold);
    }

    private static short[] block(Grid grid, int firstLane) {
        int dimensions = grid.units.dimensions();
        short[] block = new short[(dimensions + 2) * BLOCK_LANES];
        Arrays.fill(block, BLOCK_LANES, 2 * BLOCK_LANES, Short.MAX_VALUE);
        for (int lane = 0; lane < Math.min(BLOCK_LANES, grid.units.rows() - firstLane); lane++) {
            block[lane] = grid.offset(firstLane + lane);
            grid.spread(firstLane + lane, block, 2 * BLOCK_LANES + lane, BLOCK_LANES);
        }
        return block;
    }
}
