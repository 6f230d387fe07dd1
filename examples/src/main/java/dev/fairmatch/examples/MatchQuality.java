package dev.fairmatch.examples;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Explanation;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.quality.Figures;
import dev.fairmatch.matching.quality.Quality;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Compares two scorers on one population, and explains one member's day. */
public final class MatchQuality {
    private MatchQuality() {}

    public static void main(String[] args) {
        Market market = Market.of(Population.inCities(Population.generate(Shape.TYPICAL, 5000, 0), 3, 0));
        LocalDate today = LocalDate.of(2027, 1, 2);

        Scorer valuesFirst = Scorer.cosine().centered().weighted(Map.of("values", 2.0, "neuroticism", 0.5));
        for (Scorer scorer : List.of(valuesFirst, Scorer.congestionAware(valuesFirst, 0.02))) {
            Matchmaker matchmaker =
                    Matchmaker.builder().mode(Mode.ONE_WAY).scorer(scorer).build();
            DailyMatches matches = matchmaker.match(market, today);

            Figures figures = Quality.of(matchmaker, market, matches).overall();
            Explanation why = matchmaker.explain("m1", market, matches);

            System.out.printf(
                    Locale.ROOT, "%s: Gini %.2f; for m1, %s%n", scorer.name(), figures.exposureGini(), why.removals());
        }
    }
}
