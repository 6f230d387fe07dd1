package dev.fairmatch.matching;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The cosine of two members' traits, which can be centred and weighted. It runs on the vector kernels. Immutable. */
public final class CosineScorer implements Scorer {
    /** A difference from the mean below this share of the trait's size is the mean's own rounding. */
    private static final double ROUNDING = 1e-12;

    private static final double MAX_WEIGHT = 1e6;

    private final boolean centered;
    private final NavigableMap<String, Double> weights;

    CosineScorer(boolean centered, NavigableMap<String, Double> weights) {
        this.centered = centered;
        this.weights = weights;
    }

    /**
     * Takes each trait's mean over the run's participants away first. Plain cosine sees only proportions, and so rates all
     * 10s and all 90s a perfect fit; this rates them opposites. Someone who is average in everything scores 0.
     */
    public CosineScorer centered() {
        return new CosineScorer(true, weights);
    }

    /**
     * Makes traits count more or less: weight 2 is as if the trait were there twice. It adds to any weights that are set.
     *
     * @param weights from 0 to 1,000,000, by a trait's name or by {@code ocean}, {@code values} or {@code attachment} for
     *     all of that group. A trait's own weight comes before its group's, and the default is 1. A name that the members'
     *     traits lack fails the run.
     */
    public CosineScorer weighted(Map<String, Double> weights) {
        weights.forEach((name, weight) -> {
            if (!(weight >= 0 && weight <= MAX_WEIGHT)) {
                throw new IllegalArgumentException(
                        "the weight of " + name + " must be from 0 to 1000000, was " + weight);
            }
        });
        NavigableMap<String, Double> all = new TreeMap<>(this.weights);
        all.putAll(weights);
        return new CosineScorer(centered, all);
    }

    @Override
    public String name() {
        return (centered ? "centered " : "") + (weights.isEmpty() ? "" : "weighted ") + "cosine";
    }

    @Override
    public String fingerprint() {
        return name() + (weights.isEmpty() ? "" : " " + weights);
    }

    @Override
    public boolean isSymmetric() {
        return true;
    }

    @Override
    public boolean dependsOnEveryone() {
        return centered;
    }

    /** Throws {@link UnsupportedOperationException} if centred, since that needs everyone; see {@link #prepare}. */
    @Override
    public double score(Participant member, Participant candidate) {
        if (centered) {
            throw new UnsupportedOperationException("a centred score needs all participants; use prepare");
        }
        return prepare(List.of(member, candidate)).between(0, 1);
    }

    @Override
    public PairScores prepare(List<Participant> participants) {
        if (participants.isEmpty() || (!centered && weights.isEmpty())) {
            return VectorScorer.cosine(name(), member -> member.traits().toArray())
                    .prepare(participants);
        }
        double[] scales = scales(participants.get(0).traits().set());
        double[] means = new double[scales.length];
        double[] noise = new double[scales.length];
        if (centered) {
            for (Participant member : participants) {
                for (int i = 0; i < means.length; i++) {
                    means[i] += member.traits().get(i) / participants.size();
                    noise[i] = Math.max(
                            noise[i], ROUNDING * Math.abs(member.traits().get(i)));
                }
            }
            refine(means, participants);
        }
        return VectorScorer.cosine(name(), member -> {
                    double[] vector = member.traits().toArray();
                    for (int i = 0; i < vector.length; i++) {
                        // Halved, so that the difference of two finite numbers is finite.
                        double difference = vector[i] / 2 - means[i] / 2;
                        vector[i] = Math.abs(difference) <= noise[i] ? 0 : difference * scales[i];
                    }
                    return vector;
                })
                .prepare(participants);
    }

    /** A second pass takes out the rounding that a long sum builds up. */
    private static void refine(double[] means, List<Participant> participants) {
        double[] errors = new double[means.length];
        for (Participant member : participants) {
            for (int i = 0; i < means.length; i++) {
                errors[i] += (member.traits().get(i) / 2 - means[i] / 2) / participants.size();
            }
        }
        Arrays.setAll(means, i -> means[i] + 2 * errors[i]);
    }

    /** At most 1, since only their proportions count. */
    private double[] scales(TraitSet traits) {
        for (String name : weights.keySet()) {
            if (traits.names().stream()
                    .noneMatch(trait ->
                            trait.equals(name) || TraitSet.groupOf(trait).equals(Optional.of(name)))) {
                throw new IllegalArgumentException(
                        "'" + name + "' has a weight, but is none of the traits " + traits + " or their groups");
            }
        }
        double[] byTrait = traits.names().stream()
                .mapToDouble(trait -> weights.getOrDefault(
                        trait, TraitSet.groupOf(trait).map(weights::get).orElse(1.0)))
                .toArray();
        double largest = Arrays.stream(byTrait).max().orElseThrow();
        if (largest == 0) {
            throw new IllegalArgumentException("every trait has the weight 0");
        }
        return Arrays.stream(byTrait).map(weight -> Math.sqrt(weight / largest)).toArray();
    }
}
