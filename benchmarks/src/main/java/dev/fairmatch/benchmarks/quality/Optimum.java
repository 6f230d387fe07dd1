package dev.fairmatch.benchmarks.quality;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.Shortlists;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Our total score as a share of the most that any pairs within the cap could reach, which JGraphT finds exactly. */
final class Optimum {
    private static final int CAP = 3;
    private static final int SEEDS = 5;

    /** Above any score. */
    private static final double BASE = 2;

    private Optimum() {}

    static void print() {
        System.out.println(
                "Shape, members, scorer: mean and least share of the optimum over " + SEEDS + " markets, by selector");
        for (Shape shape : List.of(Shape.TYPICAL, Shape.LOPSIDED)) {
            for (int count : new int[] {100, 300}) {
                for (Scorer scorer : List.of(Scorer.cosine(), Scorer.cosine().centered())) {
                    Map<String, DoubleSummaryStatistics> shares = new LinkedHashMap<>();
                    for (int seed = 0; seed < SEEDS; seed++) {
                        Market market = Market.of(Population.generate(shape, count, seed));
                        // Centred scores are moved to between 0 and 1. Otherwise the optimum would leave room empty,
                        // which we promise not to.
                        DoubleUnaryOperator worth = score -> scorer.dependsOnEveryone() ? (1 + score) / 2 : score;
                        double best = best(
                                Matchmaker.builder()
                                        .scorer(scorer)
                                        .build()
                                        .shortlist(market, QualityStudies.DATE, count),
                                worth);
                        for (DiversitySelector selector :
                                List.of(DiversitySelector.bestDiverseSurprise(), DiversitySelector.topK())) {
                            DailyMatches ours = Matchmaker.builder()
                                    .scorer(scorer)
                                    .selector(selector)
                                    .build()
                                    .match(market, QualityStudies.DATE);
                            shares.computeIfAbsent(selector.name(), name -> new DoubleSummaryStatistics())
                                    .accept(50
                                            * ours.stream()
                                                    .mapToDouble(Match::score)
                                                    .map(worth)
                                                    .sum()
                                            / best);
                        }
                    }
                    System.out.print(shape + ", " + count + ", " + scorer.name() + ":");
                    shares.forEach((name, share) -> System.out.printf(
                            Locale.ROOT, "  %s %.1f%% (%.1f%%)", name, share.getAverage(), share.getMin()));
                    System.out.println();
                }
            }
        }
    }

    /**
     * The solver gives a vertex one partner. So a member is a vertex for each place, and a pair is two vertices, which gain
     * the pair's score by each taking a place instead of each other.
     */
    private static double best(Shortlists eligible, DoubleUnaryOperator worth) {
        Graph<List<Object>, DefaultWeightedEdge> graph =
                new SimpleWeightedGraph<>(() -> List.of(new Object()), DefaultWeightedEdge::new);
        eligible.stream().forEach(side -> {
            List<Object> end = List.of(side.memberId(), side.partnerId());
            if (side.memberId().compareTo(side.partnerId()) < 0) {
                Graphs.addEdgeWithVertices(graph, end, List.of(side.partnerId(), side.memberId()), BASE);
            }
            for (int place = 0; place < CAP; place++) {
                Graphs.addEdgeWithVertices(
                        graph, end, List.of(side.memberId(), place), (BASE + worth.applyAsDouble(side.score())) / 2);
            }
        });
        return new KolmogorovWeightedMatching<>(graph, ObjectiveSense.MAXIMIZE)
                        .getMatching()
                        .getWeight()
                - BASE * (double) eligible.report().rows() / 2;
    }
}
