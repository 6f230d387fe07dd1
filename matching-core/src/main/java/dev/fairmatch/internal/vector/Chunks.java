package dev.fairmatch.internal.vector;

/** Walks runs of lanes a chunk of blocks at a time, so that all askers find the blocks in the L1 cache. */
final class Chunks {
    /** Askers go in tiles of this many. */
    static final int TILE = 4;

    private static final int CHUNK_BYTES = 28 * 1024;

    /** The chunk's blocks, by number. */
    final int[] blocks;

    /** A bit for each of a block's lanes that is in a run. */
    private final long[] laneBits;

    private final int blockLanes;
    private int[] places = {};
    int size;

    /** Passes a tile over the chunk. A tile is known by its first asker. */
    @FunctionalInterface
    interface Pass {
        void with(int tile);
    }

    /** A block has at most 64 lanes. */
    Chunks(int blockLanes, int blockBytes) {
        this.blockLanes = blockLanes;
        this.blocks = new int[Math.max(1, CHUNK_BYTES / blockBytes)];
        this.laneBits = new long[blocks.length];
    }

    void walk(int[] places, Runs runs, Pass pass) {
        this.places = places;
        for (int run = 0; run < runs.size(); run++) {
            int from = runs.from(run);
            int to = runs.to(run);
            for (int block = from / blockLanes; block * blockLanes < to; block++) {
                if (size == 0 || blocks[size - 1] != block) {
                    if (size == blocks.length) {
                        finish(pass);
                    }
                    blocks[size] = block;
                    laneBits[size++] = 0;
                }
                int first = block * blockLanes;
                laneBits[size - 1] |= (-1L << Math.max(from - first, 0)) & (-1L >>> -Math.min(to - first, blockLanes));
            }
        }
        finish(pass);
    }

    int askers() {
        return places.length;
    }

    /** A last, short tile repeats its last asker. */
    int place(int asker) {
        return places[Math.min(asker, places.length - 1)];
    }

    /** Whether an asker is no repeat, and a lane of the chunk's block at this index is in a run. */
    boolean covers(int asker, int index, int laneInBlock) {
        return asker < places.length && ((laneBits[index] >>> laneInBlock) & 1) != 0;
    }

    int lane(int index, int laneInBlock) {
        return blocks[index] * blockLanes + laneInBlock;
    }

    private void finish(Pass pass) {
        for (int tile = 0; tile < places.length; tile += TILE) {
            pass.with(tile);
        }
        size = 0;
    }
}
