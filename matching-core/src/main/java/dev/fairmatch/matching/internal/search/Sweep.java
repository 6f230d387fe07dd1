package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Runs;

/** Offers runs of a pool's lanes to some askers' lists. */
interface Sweep {
    void over(int[] places, Runs runs);

    TopLists lists();
}
