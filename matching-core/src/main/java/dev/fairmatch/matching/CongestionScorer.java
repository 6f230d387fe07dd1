package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;

/**
 * Lowers the scores of members whom many want, and raises those of members with few options, so that attention spreads.
 *
 * <p>It is the transferable-utility model of Choo and Siow (2006). A pair's chance of forming is {@code exp(base /
 * temperature)} times a factor for each member, and the factors are fitted so that everyone's chances, with that of staying
 * single, add up to 1. The score is the temperature times that chance's logarithm, so it is below 0 and only its order
 * means much. Up to 500 members the fit is exact; beyond, it is estimated from seeded samples, in about
 * 700 bytes for each member. It takes account of every filter but blocks and history. A {@link VectorScorer} or cosine as the base
 * keeps the kernels.
 *
 * @param temperature how large a difference in base score makes a pair e times as likely. Base scores must lie within 300
 *     times it. Attention spreads most near the gap between a member's first few candidates: about 0.02 for centred cosine.
 */
public record CongestionScorer(Scorer base, double temperature) implements Scorer {
    public CongestionScorer {
        if (Require.present(base, "base") instanceof CongestionScorer) {
            throw new IllegalArgumentException("the base scorer is congestion-aware already");
        }
        if (!(temperature > 0 && temperature <= 1e12)) {
            throw new IllegalArgumentException("the temperature must be above 0 and at most 1e12, was " + temperature);
        }
    }

    @Override
    public String name() {
        return "congestion-aware " + base.name();
    }

    @Override
    public String fingerprint() {
        return "congestion-aware " + base.fingerprint() + " at " + temperature;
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
