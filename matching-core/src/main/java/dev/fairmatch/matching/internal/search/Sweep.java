package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Runs;

/** Offers runs of a pool's lanes to the lists of the askers in some places. */
@FunctionalInterface
interface Sweep {
    void over(int[] places, Runs runs);
}
