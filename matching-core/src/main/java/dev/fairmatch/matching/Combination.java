package dev.fairmatch.matching;

/** How A's liking for B and B's for A become the pair's one score. All but the mean favour pairs in which both are keen. */
public enum Combination {
    MEAN,
    /** The less keen side decides. */
    MINIMUM,
    /** For chances of a yes, the chance that both say it. Here and below, a liking under 0 counts as 0. */
    PRODUCT,
    /** Orders pairs as the product does, on the likings' own scale. */
    GEOMETRIC_MEAN,
    /** Between the minimum and the geometric mean. */
    HARMONIC_MEAN;

    /** Exactly the same when the two are swapped. NaN unless both are finite. */
    public double of(double one, double other) {
        if (!Double.isFinite(one) || !Double.isFinite(other)) {
            return Double.NaN;
        }
        double low = Math.min(one, other);
        double high = Math.max(one, other);
        return switch (this) {
            case MEAN -> one / 2 + other / 2;
            case MINIMUM -> low;
            case PRODUCT -> low <= 0 ? 0 : low * high;
            case GEOMETRIC_MEAN -> low <= 0 ? 0 : Math.sqrt(low) * Math.sqrt(high);
            case HARMONIC_MEAN -> low <= 0 ? 0 : low * (2 / (1 + low / high));
        };
    }

    /** The least mean of two likings that can reach a score. */
    double meanNeededFor(double score) {
        return switch (this) {
            case MEAN, MINIMUM -> score;
            case PRODUCT -> score <= 0 ? Double.NEGATIVE_INFINITY : Math.sqrt(score);
            case GEOMETRIC_MEAN, HARMONIC_MEAN -> score <= 0 ? Double.NEGATIVE_INFINITY : score;
        };
    }
}
