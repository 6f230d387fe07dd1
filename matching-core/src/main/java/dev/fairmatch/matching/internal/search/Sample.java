package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;

/** One partition's scores against a thin sample of their candidates: a stripe at even intervals along the runs. */
final class Sample implements Sweep {
    private static final int STRIPE_LANES = 64;

    private final Sieve.Sampler sampler;
    private final int lanes;
    private final int interval;
    private final Runs stripes = new Runs();
    private int toNext;

    Sample(Search search, Pool everyone, int[] askers) {
        this.sampler = everyone.sieve().sampler(search.queries(askers));
        this.lanes = everyone.size();
        // The larger the market, the more the sample costs beside the survivors that it saves.
        this.interval = STRIPE_LANES * (int) Math.sqrt(lanes / 160.0);
        this.toNext = interval / 2;
        search.scan(askers, everyone, this);
    }

    /** See {@link Sieve.Sampler#meanPeak}. */
    double meanPeak(int place) {
        return sampler.meanPeak(place);
    }

    @Override
    public void over(int[] places, Runs runs) {
        stripes.clear();
        for (int run = 0; run < runs.size(); run++) {
            for (; toNext < runs.to(run) - runs.from(run); toNext += interval) {
                int stripe = (runs.from(run) + toNext) / STRIPE_LANES * STRIPE_LANES;
                stripes.cover(stripe, Math.min(stripe + STRIPE_LANES, lanes));
            }
            toNext -= runs.to(run) - runs.from(run);
        }
        if (stripes.size() > 0) {
            sampler.sample(places, stripes);
        }
    }

    @Override
    public void among(int place, int[] candidates, int count) {}
}
