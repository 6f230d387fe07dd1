package dev.fairmatch.matching.internal;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.CongestionScorer;
import dev.fairmatch.matching.internal.search.Search;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.StageLabel;
import java.util.Arrays;

/**
 * Fits the factors of a {@link CongestionScorer} by iterative proportional fitting.
 *
 * <p>With {@code K = exp(score / temperature)}, each member's factor {@code a} must satisfy {@code a² + a·Σ K·a' = 1} over
 * their eligible partners. Solving that for one member after another converges, for a market of two sides or of any other
 * shape. A large market is fitted on a sample, whose members each stand for several; one more step against the sample then
 * gives everyone else's factor.
 */
final class Congestion {
    private static final double TOLERANCE = 1e-9;
    private static final double MAX_EXPONENT = 300;

    /**
     * Where two sides are about equal, one side's factors keep creeping up and the other's down long after their products,
     * which are all that scores see, have settled. So the rounds are limited.
     */
    private static final long MAX_STEPS = 1_500_000_000L;

    private static final int MIN_ROUNDS = 100;
    private static final int MAX_ROUNDS = 10_000;
    private static final int PILOT_MEMBERS = 2000;

    private final Snapshot snapshot;
    private final Search search;
    private final Workers workers;
    private final CongestionScorer scorer;

    /** Everyone, in a seeded order. */
    private final int[] drawn;

    private Congestion(Snapshot snapshot, Search search, Workers workers, CongestionScorer scorer) {
        this.snapshot = snapshot;
        this.search = search;
        this.workers = workers;
        this.scorer = scorer;
        this.drawn = Order.by(Order.upTo(snapshot.size()), snapshot.ties()::ofMember);
    }

    /** What to add to each member's scores. */
    static double[] biases(Snapshot snapshot, Search search, Workers workers, CongestionScorer scorer) {
        return Arrays.stream(new Congestion(snapshot, search, workers, scorer).factors())
                .map(factor -> scorer.temperature() * StrictMath.log(factor))
                .toArray();
    }

    private double[] factors() {
        int[] sample = sample(sampleSize());
        double standsFor = (double) snapshot.size() / sample.length;
        double[] factors = fit(sample, standsFor);
        if (sample.length < snapshot.size()) {
            double[] sums = new double[snapshot.size()];
            search.forEachCompatible(
                    Order.upTo(snapshot.size()),
                    sample,
                    (member, other) -> sums[member] += weight(member, other) * factors[other]);
            Arrays.setAll(factors, member -> solve(standsFor * sums[member]));
        }
        return factors;
    }

    private int sampleSize() {
        int[] pilot = sample(Math.min(PILOT_MEMBERS, snapshot.size()));
        double pairs = Arrays.stream(partnerCounts(pilot)).asLongStream().sum() / 2.0;
        return (int) Math.min(snapshot.size(), pilot.length * Math.sqrt(scorer.fittedPairs() / Math.max(1, pairs)));
    }

    private int[] sample(int size) {
        return Arrays.stream(drawn, 0, size).sorted().toArray();
    }

    private int[] partnerCounts(int[] members) {
        int[] counts = new int[snapshot.size()];
        search.forEachCompatible(members, members, (member, other) -> counts[member]++);
        return counts;
    }

    private double[] fit(int[] sample, double standsFor) {
        int[] counts = partnerCounts(sample);
        int[][] partners = new int[counts.length][];
        double[][] weights = new double[counts.length][];
        for (int member : sample) {
            partners[member] = new int[counts[member]];
            weights[member] = new double[counts[member]];
        }
        long steps = Arrays.stream(counts).asLongStream().sum() + 1;
        search.forEachCompatible(sample, sample, (member, other) -> {
            partners[member][--counts[member]] = other;
            weights[member][counts[member]] = standsFor * weight(member, other);
        });

        double[] factors = new double[counts.length];
        Arrays.fill(factors, 1);
        double change = 1;
        for (long round = Math.max(MIN_ROUNDS, Math.min(MAX_ROUNDS, MAX_STEPS / steps));
                round > 0 && change > TOLERANCE;
                round--) {
            workers.checkpoint();
            change = 0;
            for (int member : sample) {
                double factor = solve(sum(weights[member], partners[member], factors));
                change = Math.max(change, Math.abs(factor / factors[member] - 1));
                factors[member] = factor;
            }
        }
        return factors;
    }

    private static double sum(double[] weights, int[] partners, double[] factors) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * factors[partners[i]];
        }
        return sum;
    }

    /** The positive root of {@code a² + a·sum = 1}, in the form that loses no digits when the sum is large. */
    private static double solve(double sum) {
        return 2 / (Math.sqrt(sum * sum + 4) + sum);
    }

    private double weight(int a, int b) {
        double exponent = snapshot.score(a, b) / scorer.temperature();
        if (Math.abs(exponent) > MAX_EXPONENT) {
            throw StageLabel.of("scorer", scorer.name())
                    .failure(
                            snapshot.participant(a),
                            snapshot.participant(b),
                            new ArithmeticException("their score is over 300 times the temperature; raise that"));
        }
        return StrictMath.exp(exponent);
    }
}
