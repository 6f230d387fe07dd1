package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Runs;

/** Takes the pairs that a {@link Scan} comes upon. Askers are known by their places. */
interface Sweep {
    /** Every pair of these askers and these lanes. */
    void over(int[] places, Runs runs);

    /** One asker and the first {@code count} of these members, who are too few and scattered for a kernel. */
    void among(int place, int[] candidates, int count);
}
