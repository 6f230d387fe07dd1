package dev.fairmatch.cli.settlement;

import com.samskivert.mustache.Mustache;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.replay.ReplayResult;
import dev.fairmatch.settlement.replay.Waits;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Fills in {@code settlement-report.html}. The template escapes all text, and the page loads nothing from elsewhere. */
record ReportPage(String fileName, Capacity capacity, Comparison comparison) {
    private static final int PLOT_WIDTH = 800;
    private static final int PLOT_HEIGHT = 200;

    void writeTo(Writer out) throws IOException {
        ReplayResult baseline = comparison.baseline();
        Map<String, Object> page = Map.of(
                "file", fileName,
                "items", Comparison.count(baseline.waits().items()),
                "sellers", Comparison.count(baseline.waits().sellers()),
                "capacity",
                        Comparison.count(capacity.maxPages()) + " pages of " + Comparison.count(capacity.chunkSize()),
                "policies",
                        comparison.results().stream().map(ReplayResult::policy).toList(),
                "sizes", bars(),
                "plots",
                        baseline.days().isEmpty()
                                ? List.of()
                                : List.of(
                                        plot("Items still waiting after each tick", ReplayResult.Day::itemsLeft),
                                        plot(
                                                "Waiting sellers who got nothing from each tick",
                                                ReplayResult.Day::passedOver)),
                "tables",
                        comparison.tables().stream()
                                .map(table ->
                                        Map.of("title", table.title(), "header", table.header(), "rows", table.rows()))
                                .toList());
        try (Reader template = new InputStreamReader(
                Objects.requireNonNull(ReportPage.class.getResourceAsStream("settlement-report.html")),
                StandardCharsets.UTF_8)) {
            Mustache.compiler().compile(template).execute(page, out);
        }
    }

    private List<Map<String, Object>> bars() {
        double longest = Math.max(
                1,
                comparison.results().stream()
                        .mapToInt(result -> result.waits().worstDays())
                        .max()
                        .orElse(0));
        return comparison.baseline().waitsBySize().keySet().stream()
                .map(size -> Map.<String, Object>of(
                        "range", size.range(),
                        "bars",
                                comparison.results().stream()
                                        .map(result -> {
                                            Waits waits = Comparison.waitsOf(result, size);
                                            return Map.of(
                                                    "policy",
                                                    result.policy(),
                                                    "days",
                                                    Comparison.spread(waits),
                                                    "median",
                                                    decimal(100 * waits.medianDays() / longest),
                                                    "p95",
                                                    decimal(100 * waits.p95Days() / longest),
                                                    "worst",
                                                    decimal(100 * waits.worstDays() / longest));
                                        })
                                        .toList()))
                .toList();
    }

    private Map<String, Object> plot(String title, ToLongFunction<ReplayResult.Day> value) {
        List<ReplayResult.Day> longest = comparison.results().stream()
                .map(ReplayResult::days)
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        long highest = Math.max(
                1,
                comparison.results().stream()
                        .flatMap(result -> result.days().stream())
                        .mapToLong(value)
                        .max()
                        .orElse(0));
        List<Map<String, String>> lines = comparison.results().stream()
                .map(result -> Map.of(
                        "policy",
                        result.policy(),
                        "points",
                        IntStream.range(0, result.days().size())
                                .mapToObj(day ->
                                        decimal((double) PLOT_WIDTH * day / Math.max(1, longest.size() - 1)) + ","
                                                + decimal(PLOT_HEIGHT
                                                        * (1
                                                                - (double) value.applyAsLong(result.days()
                                                                                .get(day))
                                                                        / highest)))
                                .collect(Collectors.joining(" "))))
                .toList();
        return Map.of(
                "title",
                title,
                "highest",
                Comparison.count(highest),
                "from",
                longest.get(0).date(),
                "to",
                longest.get(longest.size() - 1).date(),
                "lines",
                lines);
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
