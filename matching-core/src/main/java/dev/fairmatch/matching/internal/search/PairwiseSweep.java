package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.matching.internal.snapshot.Snapshot;

/** The sweep for any scorer: asks it about every eligible pair, and about no other. */
final class PairwiseSweep implements Sweep {
    /** All askers pass over this many candidates before the next are loaded. */
    private static final int CHUNK_LANES = 256;

    private final Snapshot snapshot;
    private final Pool pool;
    private final PairTest wanted;
    private final int[] askers;
    private final Taker taker;
    private final Workers workers;

    /** Takes a wanted pair's final score. */
    @FunctionalInterface
    interface Taker {
        void take(int place, int candidate, double score);
    }

    PairwiseSweep(Snapshot snapshot, Pool pool, PairTest wanted, int[] askers, Taker taker, Workers workers) {
        this.snapshot = snapshot;
        this.pool = pool;
        this.wanted = wanted;
        this.askers = askers;
        this.taker = taker;
        this.workers = workers;
    }

    @Override
    public void over(int[] places, Runs runs) {
        for (int run = 0; run < runs.size(); run++) {
            for (int chunk = runs.from(run); chunk < runs.to(run); chunk += CHUNK_LANES) {
                for (int place : places) {
                    workers.checkpoint();
                    offer(place, pool.members, chunk, Math.min(chunk + CHUNK_LANES, runs.to(run)));
                }
            }
        }
    }

    @Override
    public void among(int place, int[] candidates, int count) {
        workers.checkpoint();
        offer(place, candidates, 0, count);
    }

    private void offer(int place, int[] candidates, int from, int to) {
        int asker = askers[place];
        for (int i = from; i < to; i++) {
            int candidate = candidates[i];
            if (pool.available.test(candidate) && wanted.test(asker, candidate)) {
                taker.take(place, candidate, snapshot.score(asker, candidate));
            }
        }
    }
}
