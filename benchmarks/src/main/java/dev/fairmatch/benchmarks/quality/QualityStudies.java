package dev.fairmatch.benchmarks.quality;

import dev.fairmatch.benchmarks.Race;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.Shortlists;
import dev.fairmatch.matching.quality.Simulation;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs the study that is named. */
public final class QualityStudies {
    static final LocalDate DATE = LocalDate.of(2027, 1, 2);

    private QualityStudies() {}

    public static void main(String[] args) throws Exception {
        switch (args.length == 0 ? "" : args[0]) {
            case "optimum" -> Optimum.print();
            case "week" -> week();
            case "congestion" -> CongestionStudy.print();
            case "costs" -> costs();
            case "speed-dating" -> new SpeedDating(Path.of(args[1])).print();
            default ->
                throw new IllegalArgumentException(
                        "name a part: optimum, week, congestion, costs, or speed-dating FILE");
        }
    }

    private static void week() {
        Matchmaker matchmaker = Matchmaker.builder().build();
        for (int count : new int[] {300, 3000, 30_000}) {
            Market market = Market.of(Population.generate(Shape.LOPSIDED, count, 1));
            Shortlists options = matchmaker.shortlist(market, DATE, 10);
            List<String> men = market.members().stream()
                    .filter(member -> member.gender().equals(Gender.MALE)
                            && options.of(member.id()).size() == 10)
                    .map(Member::id)
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "%,d members; of %,d men with ten or more partners, not yet introduced after each day: %s%n",
                    count,
                    men.size(),
                    Simulation.run(matchmaker, market, DATE, 7).stream()
                            .map(day -> men.stream()
                                    .filter(day.neverIntroduced()::contains)
                                    .count())
                            .toList());
        }
    }

    private static void costs() throws Exception {
        List<Member> members = Population.generate(Shape.TYPICAL, Integer.getInteger("members", 300_000), 1);
        List<Member> inCities = Population.inCities(members, 20, 1);
        Map<String, Matchmaker.Builder> variants = new LinkedHashMap<>();
        variants.put("cosine", Matchmaker.builder());
        variants.put("centred", Matchmaker.builder().scorer(Scorer.cosine().centered()));
        variants.put(
                "weighted",
                Matchmaker.builder().scorer(Scorer.cosine().weighted(Map.of("values", 2.0, "attachment", 0.5))));
        variants.put("congestion-aware", Matchmaker.builder().scorer(Scorer.congestionAware()));
        variants.put(
                "a lambda that passes half",
                Matchmaker.builder()
                        .filter((member, candidate) ->
                                ((member.id().hashCode() ^ candidate.id().hashCode()) & 1) == 0));
        variants.put(
                "marginal relevance", Matchmaker.builder().selector(DiversitySelector.maximalMarginalRelevance(0.5)));
        variants.put("a lambda selector", Matchmaker.builder().selector(choice -> choice.score() + choice.luck()));
        Race race = new Race("A whole match");
        variants.forEach(
                (name, matchmaker) -> race.add(name, round -> matchmaker.build().match(members, DATE)));
        race.add("20 cities, 50 km", round -> Matchmaker.builder().build().match(inCities, DATE))
                .run(1, Integer.getInteger("rounds", 3));
        LambdaScorer.race(members.subList(0, members.size() / 30));
    }
}
