package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Runs;

/**
 * Which of a pool's lanes one walk takes in.
 *
 * <p>Most of a scan's survivors come early, while thresholds are low. So a large scan first takes a sixteenth of the lanes,
 * aiming only for the few places of each list that they are likely to fill, and the rest start from that threshold.
 */
enum Pass {
    ALL,
    SAMPLE,
    REST;

    private static final int STRIPE_LANES = 128;
    private static final int STRIPES_PER_PERIOD = 16;
    static final int PERIOD_LANES = STRIPE_LANES * STRIPES_PER_PERIOD;

    /** For all but a few askers in a thousand, the sample holds fewer than this many of the top {@code depth}. */
    static int sampleAim(int depth) {
        double expected = (double) depth / STRIPES_PER_PERIOD;
        return (int) Math.ceil(expected + 3 * Math.sqrt(expected) + 0.5);
    }

    /** Returns this pass's share of the runs, using {@code spare} if it must. */
    Runs share(Runs runs, Runs spare) {
        if (this == ALL) {
            return runs;
        }
        spare.clear();
        for (int run = 0; run < runs.size(); run++) {
            for (int period = runs.from(run) / PERIOD_LANES * PERIOD_LANES;
                    period < runs.to(run);
                    period += PERIOD_LANES) {
                int from = Math.max(runs.from(run), this == SAMPLE ? period : period + STRIPE_LANES);
                int to = Math.min(runs.to(run), period + (this == SAMPLE ? STRIPE_LANES : PERIOD_LANES));
                if (from < to) {
                    spare.cover(from, to);
                }
            }
        }
        return spare;
    }
}
