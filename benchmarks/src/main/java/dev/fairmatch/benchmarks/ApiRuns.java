package dev.fairmatch.benchmarks;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;

/**
 * The Java API's side of {@code benchmarks/versus-faiss}. Takes a shape, a count, a seed, and then {@code shortlist} or
 * {@code match} to print that job's seconds in a warm JVM, or {@code month FILE} to write 30 days of history.
 */
public final class ApiRuns {
    private static final LocalDate DATE = LocalDate.of(2027, 1, 2);
    private static final int WARM_UPS = 2;
    private static final long WARM_UP_NANOS = 4_000_000_000L;

    private ApiRuns() {}

    public static void main(String[] args) throws IOException {
        Market market = Market.of(Population.generate(
                Shape.valueOf(args[0].toUpperCase(Locale.ROOT)), Integer.parseInt(args[1]), Long.parseLong(args[2])));
        Matchmaker matchmaker =
                Matchmaker.builder().threads(Integer.getInteger("threads", 2)).build();
        switch (args[3]) {
            case "shortlist" -> printWarmSeconds(() -> matchmaker.shortlist(market, DATE, 9));
            case "match" -> printWarmSeconds(() -> matchmaker.match(market, DATE));
            case "month" -> writeMonth(matchmaker, market, Path.of(args[4]));
            default -> throw new IllegalArgumentException("name a job: shortlist, match or month FILE");
        }
    }

    private static void printWarmSeconds(Runnable job) {
        long start = System.nanoTime();
        for (int round = 0; round < WARM_UPS || System.nanoTime() - start < WARM_UP_NANOS; round++) {
            job.run();
        }
        long began = System.nanoTime();
        job.run();
        System.out.println((System.nanoTime() - began) / 1e9);
    }

    private static void writeMonth(Matchmaker matchmaker, Market firstDay, Path file) throws IOException {
        Market.Builder market = firstDay.toBuilder();
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
            out.println("member,partner,date");
            for (LocalDate date : DATE.minusDays(30).datesUntil(DATE).toList()) {
                DailyMatches day = matchmaker.match(market.build(), date);
                day.forEachPair(pair -> out.println(pair.firstId() + "," + pair.secondId() + "," + date));
                market.introductions(day);
            }
        }
    }
}
