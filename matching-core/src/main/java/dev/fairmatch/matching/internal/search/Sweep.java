package dev.fairmatch.matching.internal.search;

/** Offers a run of a pool's lanes to some askers' lists. */
interface Sweep {
    void over(int[] places, int from, int to);
}
