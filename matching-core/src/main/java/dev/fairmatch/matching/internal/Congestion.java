package dev.fairmatch.matching.internal;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Kernel;
import dev.fairmatch.matching.CongestionScorer;
import dev.fairmatch.matching.internal.search.Search;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.StageLabel;
import java.util.Arrays;

/**
 * Fits the factors of a {@link CongestionScorer} by iterative proportional fitting.
 *
 * <p>With {@code K = exp(score / temperature)}, each member's factor {@code a} must satisfy {@code a² + a·Σ K·a' = 1} over
 * their eligible partners. Solving that for one member after another converges, whatever the market's shape.
 *
 * <p>In a large market the sums are estimated. A plain sample would miss the few partners who make most of a sum. So a
 * member's terms are their top partners among everyone, then the next best in a seeded eighth of the market, who each stand
 * for eight, then in an eighth of that, and so on. Which partners matter depends on the factors, so this is done twice.
 */
final class Congestion {
    private static final double TOLERANCE = 1e-9;
    private static final double MAX_EXPONENT = 300;
    private static final int THINNING = 8;

    /** A small market is given lists long enough to hold everyone, and so is fitted exactly. */
    private static final int LISTED_PAIRS = 1_000_000;

    private static final int MIN_DEPTH = 16;
    private static final int MAX_DEPTH = 512;

    /**
     * Where two sides are about equal, one side's factors keep creeping up and the other's down long after their products,
     * which are all that scores see, have settled. So the rounds are limited.
     */
    private static final long MAX_TERMS_ADDED = 500_000_000;

    private static final int MIN_ROUNDS = 40;
    private static final int MAX_ROUNDS = 10_000;

    private final Snapshot base;
    private final Kernel kernel;
    private final Workers workers;
    private final CongestionScorer scorer;
    private final int depth;
    private final double[] factors;

    /** Each member's sum is their scale times the sum of each weight times that partner's factor. */
    private final int[][] partners;

    private final float[][] weights;
    private final double[] scales;

    private Congestion(Snapshot snapshot, Kernel kernel, Workers workers, CongestionScorer scorer) {
        this.base = snapshot.withoutBars();
        this.kernel = kernel;
        this.workers = workers;
        this.scorer = scorer;
        this.depth = Math.max(MIN_DEPTH, Math.min(MAX_DEPTH, LISTED_PAIRS / Math.max(1, snapshot.size())));
        this.factors = new double[snapshot.size()];
        this.partners = new int[snapshot.size()][];
        this.weights = new float[snapshot.size()][];
        this.scales = new double[snapshot.size()];
        Arrays.fill(factors, 1);
    }

    /** What to add to each member's scores. */
    static double[] biases(Snapshot snapshot, Kernel kernel, Workers workers, CongestionScorer scorer) {
        Congestion congestion = new Congestion(snapshot, kernel, workers, scorer);
        boolean isExact = congestion.chooseTerms(congestion.base);
        congestion.fit();
        if (!isExact) {
            congestion.chooseTerms(congestion.base.withBiases(congestion.biases()));
            congestion.fit();
        }
        return congestion.biases();
    }

    private double[] biases() {
        return Arrays.stream(factors)
                .map(factor -> scorer.temperature() * StrictMath.log(factor))
                .toArray();
    }

    /** Returns whether the terms are all that there are. */
    private boolean chooseTerms(Snapshot ranking) {
        Arrays.fill(partners, new int[0]);
        Arrays.fill(weights, new float[0]);
        Search search = new Search(ranking, kernel, workers);
        int[] drawn = Order.by(Order.upTo(base.size()), base.ties()::ofMember);
        int[] unfinished = Order.upTo(base.size());
        int levels = 0;
        for (int size = base.size(); size > 0 && unfinished.length > 0; size /= THINNING, levels++) {
            int[][] lists = levels == 0
                    ? search.shortlists(depth, fraction -> {})
                    : search.shortlistsOf(
                            unfinished, Arrays.stream(drawn, 0, size).sorted().toArray(), depth);
            double standsFor = (double) base.size() / size;
            workers.forEachItem(base.size(), member -> addTerms(ranking, member, lists[member], standsFor));
            unfinished = Arrays.stream(unfinished)
                    .filter(member -> lists[member].length == depth)
                    .toArray();
        }
        return levels <= 1;
    }

    /** Adds those on the list who rank below all of the member's terms so far. */
    private void addTerms(Snapshot ranking, int member, int[] list, double standsFor) {
        int count = partners[member].length;
        int first = 0;
        while (count > 0 && first < list.length && !ranking.prefers(member, partners[member][count - 1], list[first])) {
            first++;
        }
        if (first == list.length) {
            return;
        }
        if (count == 0) {
            scales[member] = weight(member, list[0]);
        }
        partners[member] = Arrays.copyOf(partners[member], count + list.length - first);
        weights[member] = Arrays.copyOf(weights[member], partners[member].length);
        for (int place = first; place < list.length; place++, count++) {
            partners[member][count] = list[place];
            weights[member][count] =
                    (float) Math.min(Float.MAX_VALUE, standsFor * weight(member, list[place]) / scales[member]);
        }
    }

    private void fit() {
        long terms = Arrays.stream(partners).mapToLong(row -> row.length).sum();
        long rounds = Math.max(MIN_ROUNDS, Math.min(MAX_ROUNDS, MAX_TERMS_ADDED / (terms + 1)));
        for (double change = 1; rounds > 0 && change > TOLERANCE; rounds--) {
            workers.checkpoint();
            change = 0;
            for (int member = 0; member < factors.length; member++) {
                double sum = scales[member] * sum(weights[member], partners[member]);
                // The positive root of a² + a·sum = 1, in the form that loses no digits when the sum is large.
                double factor = 2 / (Math.sqrt(sum * sum + 4) + sum);
                change = Math.max(change, Math.abs(factor / factors[member] - 1));
                factors[member] = factor;
            }
        }
    }

    private double sum(float[] weights, int[] partners) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * factors[partners[i]];
        }
        return sum;
    }

    private double weight(int a, int b) {
        double exponent = base.score(a, b) / scorer.temperature();
        if (Math.abs(exponent) > MAX_EXPONENT) {
            throw StageLabel.of("scorer", scorer.name())
                    .failure(
                            base.participant(a),
                            base.participant(b),
                            new ArithmeticException("the temperature " + scorer.temperature()
                                    + " is too low; it must be at least 1/300 of every score"));
        }
        return StrictMath.exp(exponent);
    }
}
