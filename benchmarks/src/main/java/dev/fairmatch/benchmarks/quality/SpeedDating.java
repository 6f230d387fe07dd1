package dev.fairmatch.benchmarks.quality;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.fairmatch.matching.Candidate;
import dev.fairmatch.matching.Combination;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.Shortlists;
import dev.fairmatch.matching.TraitSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * How well each scorer predicts a mutual yes in the Columbia speed dating experiment, from what people said beforehand.
 * Nothing is fitted to the answers. Intervals come from resampling whole events, since dates in one event share people.
 */
final class SpeedDating {
    private static final List<String> INTERESTS = List.of(
            "sports",
            "tvsports",
            "exercise",
            "dining",
            "museums",
            "art",
            "hiking",
            "gaming",
            "clubbing",
            "reading",
            "tv",
            "theater",
            "movies",
            "concerts",
            "music",
            "shopping",
            "yoga");
    private static final List<String> WANTS = List.of("attr1_1", "sinc1_1", "intel1_1", "fun1_1", "amb1_1");
    private static final List<String> SELF_RATINGS = List.of("attr3_1", "sinc3_1", "intel3_1", "fun3_1", "amb3_1");
    private static final int RESAMPLES = 10_000;

    private final Map<String, Member> people = new HashMap<>();
    private final Map<List<String>, Boolean> mutualYes = new HashMap<>();

    /** One event's sums: wins and comparisons for the AUC, then yeses, yeses expected by chance, and picks. */
    private record Sums(double wins, double comparisons, double yeses, double chance, double picks) {
        Sums plus(Sums other) {
            return new Sums(
                    wins + other.wins,
                    comparisons + other.comparisons,
                    yeses + other.yeses,
                    chance + other.chance,
                    picks + other.picks);
        }
    }

    SpeedDating(Path file) throws IOException {
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(file)) {
            for (NamedCsvRecord row : rows) {
                mutualYes.put(
                        List.of(row.getField("iid"), row.getField("pid")),
                        row.getField("match").equals("1"));
                if (Stream.of(INTERESTS, WANTS, SELF_RATINGS)
                        .flatMap(List::stream)
                        .noneMatch(column -> row.getField(column).isEmpty())) {
                    people.computeIfAbsent(row.getField("iid"), id -> person(id, row));
                }
            }
        }
    }

    void print() {
        Map<String, Scorer> scorers = new LinkedHashMap<>();
        scorers.put("random", Scorer.symmetric("ties alone", (a, b) -> 0));
        scorers.put("cosine of interests", Scorer.cosine());
        scorers.put("centred cosine", Scorer.cosine().centered());
        scorers.put("congestion-aware", Scorer.congestionAware());
        for (Combination combination : Combination.values()) {
            scorers.put(
                    "wants by self-ratings, " + combination,
                    Scorer.twoTower(
                            "towers",
                            member -> vector(member, "wants"),
                            member -> vector(member, "self"),
                            combination));
        }
        System.out.printf(Locale.ROOT, "%d people with full answers; estimates with 95%% intervals%n", people.size());
        scorers.forEach((name, scorer) -> {
            List<Sums> events = byEvent(scorer);
            System.out.printf(
                    Locale.ROOT,
                    "%-38s AUC %s  yes in top three %s  over chance %s%n",
                    name,
                    interval(events, sums -> sums.wins / sums.comparisons),
                    interval(events, sums -> sums.yeses / sums.picks),
                    interval(events, sums -> (sums.yeses - sums.chance) / sums.picks));
        });
    }

    private List<Sums> byEvent(Scorer scorer) {
        Shortlists lists = Matchmaker.builder()
                .scorer(scorer)
                .filter((member, candidate) -> mutualYes.containsKey(List.of(member.id(), candidate.id())))
                .build()
                .shortlist(Market.of(people.values()), QualityStudies.DATE, 100);
        Map<String, Sums> events = new TreeMap<>();
        people.values()
                .forEach(person -> events.merge(
                        String.valueOf(person.attributes().get("event")), sums(lists.of(person.id())), Sums::plus));
        return List.copyOf(events.values());
    }

    private Sums sums(List<Candidate> ranked) {
        List<Boolean> answers = ranked.stream()
                .map(one -> mutualYes.getOrDefault(List.of(one.memberId(), one.partnerId()), false))
                .toList();
        int yeses = 0;
        int wins = 0;
        for (boolean yes : answers) {
            yeses += yes ? 1 : 0;
            wins += yes ? 0 : yeses;
        }
        int picks = Math.min(3, answers.size());
        return new Sums(
                wins,
                yeses * (answers.size() - yeses),
                Collections.frequency(answers.subList(0, picks), true),
                (double) picks * yeses / Math.max(1, answers.size()),
                picks);
    }

    private static String interval(List<Sums> events, ToDoubleFunction<Sums> figure) {
        Random random = new Random(0);
        double[] resampled = DoubleStream.generate(
                        () -> figure.applyAsDouble(random.ints(events.size(), 0, events.size())
                                .mapToObj(events::get)
                                .reduce(Sums::plus)
                                .orElseThrow()))
                .limit(RESAMPLES)
                .sorted()
                .toArray();
        return String.format(
                Locale.ROOT,
                "%.3f (%.3f to %.3f)",
                figure.applyAsDouble(events.stream().reduce(Sums::plus).orElseThrow()),
                resampled[RESAMPLES / 40],
                resampled[RESAMPLES - RESAMPLES / 40]);
    }

    /** Everyone is given one age, since all in an event met whatever their ages. */
    private static Member person(String id, NamedCsvRecord row) {
        Function<List<String>, double[]> numbers = columns -> columns.stream()
                .map(row::getField)
                .mapToDouble(Double::parseDouble)
                .toArray();
        double[] wants = numbers.apply(WANTS);
        double points = Math.max(1, Arrays.stream(wants).sum());
        return Member.builder(id)
                .gender(row.getField("gender").equals("1") ? Gender.MALE : Gender.FEMALE)
                .seeks(Seeks.ANY)
                .age(30)
                .traits(TraitSet.named(INTERESTS).of(numbers.apply(INTERESTS)))
                .attribute("event", row.getField("wave"))
                .attribute(
                        "wants",
                        Arrays.stream(wants).map(share -> share / points).toArray())
                .attribute("self", numbers.apply(SELF_RATINGS))
                .build();
    }

    private static double[] vector(Participant member, String name) {
        return member.attribute(name, double[].class).orElseThrow();
    }
}
