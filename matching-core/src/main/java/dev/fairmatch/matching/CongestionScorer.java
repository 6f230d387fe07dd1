package dev.fairmatch.matching;

/**
 * Lowers the scores of members whom many want, and raises those of members with few options, so that attention spreads.
 *
 * <p>It is the transferable-utility model of Choo and Siow (2006). A pair's chance of forming is {@code exp(base /
 * temperature)} times a factor for each member, and the factors are fitted so that everyone's chances, with that of staying
 * single, add up to 1. The score is the temperature times that chance's logarithm, so it is below 0 and only its order
 * means much. The fit takes account of every filter but blocks and history. A {@link VectorScorer} or cosine as the base
 * keeps the kernels.
 *
 * @param temperature how large a difference in base score makes a pair e times as likely. Base scores must lie within 300
 *     times it. Higher spreads attention more, at more cost in base score.
 * @param fittedPairs a market with more eligible pairs is fitted on a seeded sample of members that has about this many;
 *     from 10,000 to 100,000,000. Each takes 24 bytes while fitting.
 */
public record CongestionScorer(Scorer base, double temperature, int fittedPairs) implements Scorer {
    public CongestionScorer {
        if (Require.present(base, "base") instanceof CongestionScorer) {
            throw new IllegalArgumentException("the base scorer is congestion-aware already");
        }
        if (!(temperature > 0 && temperature <= 1e12)) {
            throw new IllegalArgumentException("the temperature must be above 0 and at most 1e12, was " + temperature);
        }
        Require.between(10_000, 100_000_000, fittedPairs, "the number of fitted pairs");
    }

    public CongestionScorer withFittedPairs(int fittedPairs) {
        return new CongestionScorer(base, temperature, fittedPairs);
    }

    @Override
    public String name() {
        return "congestion-aware " + base.name();
    }

    @Override
    public String fingerprint() {
        return "congestion-aware " + base.fingerprint() + " at " + temperature + " on " + fittedPairs;
    }

    @Override
    public boolean dependsOnEveryone() {
        return true;
    }

    /** Throws {@link UnsupportedOperationException}: only a {@link Matchmaker} knows who is eligible for whom. */
    @Override
    public double score(Participant member, Participant candidate) {
        throw new UnsupportedOperationException(
                "a congestion-aware scorer must be given to the matchmaker as it is, and not wrapped");
    }
}
