package dev.fairmatch.benchmarks.quality;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.PairScores;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.quality.Figures;
import dev.fairmatch.matching.quality.Quality;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** What congestion-aware scoring gains and costs, and what fitting it on a sample loses. */
final class CongestionStudy {
    private static final int MEMBERS = Integer.getInteger("members", 30_000);

    private CongestionStudy() {}

    static void print() {
        Market market = Market.of(Population.generate(Shape.TYPICAL, MEMBERS, 1));
        System.out.printf(Locale.ROOT, "%,d typical members; one-way top three%n", MEMBERS);
        describe("cosine", market, Scorer.cosine());
        describe("centred", market, Scorer.cosine().centered());
        for (double temperature : new double[] {0.02, 0.05, 0.1}) {
            Set<String> ours = describe(
                    "congestion at " + temperature,
                    market,
                    Scorer.congestionAware(Scorer.cosine().centered(), temperature));
            Set<String> full = describe(
                    "  fitted on all pairs",
                    market,
                    FullFit.of(Matchmaker.builder().build().participants(market, QualityStudies.DATE), temperature));
            System.out.printf(
                    Locale.ROOT,
                    "    picks shared: %.1f%%%n",
                    100.0 * ours.stream().filter(full::contains).count() / full.size());
        }
    }

    /** Returns the picks. */
    private static Set<String> describe(String name, Market market, Scorer scorer) {
        Matchmaker matchmaker = Matchmaker.builder()
                .mode(Mode.ONE_WAY)
                .selector(DiversitySelector.topK())
                .scorer(scorer)
                .build();
        DailyMatches matches = matchmaker.match(market, QualityStudies.DATE);
        Figures figures = Quality.of(matchmaker, market, matches).overall();
        List<Participant> participants = matchmaker.participants(market, QualityStudies.DATE);
        List<String> ids = participants.stream().map(Participant::id).toList();
        PairScores centred = Scorer.cosine().centered().prepare(participants);
        double fit = matches.stream()
                .mapToDouble(match -> centred.between(
                        Collections.binarySearch(ids, match.memberId()),
                        Collections.binarySearch(ids, match.partnerId())))
                .average()
                .orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "  %-34s never shown %4.1f%%  Gini %.3f  mutual %4.1f%%  centred cosine %.3f%n",
                name,
                100 * figures.neverShown(),
                figures.exposureGini(),
                100 * figures.mutual(),
                fit);
        return matches.stream()
                .map(match -> match.memberId() + " " + match.partnerId())
                .collect(Collectors.toSet());
    }
}
