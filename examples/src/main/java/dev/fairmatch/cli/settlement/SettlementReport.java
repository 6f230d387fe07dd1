package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.Table;
import dev.fairmatch.cli.report.Page;
import dev.fairmatch.cli.report.Plot;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.replay.ReplayResult;
import dev.fairmatch.settlement.replay.Waits;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** The page of {@code settle --report} and {@code compare --report}. */
record SettlementReport(String fileName, Capacity capacity, Comparison comparison) {
    void writeTo(Writer out) throws IOException {
        ReplayResult baseline = comparison.baseline();
        Page.write(
                "settlement",
                Map.of(
                        "title",
                        "Settlement of " + fileName,
                        "items",
                        Table.count(baseline.waits().items()),
                        "sellers",
                        Table.count(baseline.waits().sellers()),
                        "capacity",
                        Table.count(capacity.maxPages()) + " pages of " + Table.count(capacity.chunkSize()),
                        "sizes",
                        bars()),
                baseline.days().isEmpty()
                        ? List.of()
                        : List.of(
                                plot("Items still waiting after each tick", ReplayResult.Day::itemsLeft),
                                plot("Waiting sellers who got nothing from each tick", ReplayResult.Day::passedOver)),
                comparison.tables(),
                out);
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
                                                    Page.decimal(100 * waits.medianDays() / longest),
                                                    "p95",
                                                    Page.decimal(100 * waits.p95Days() / longest),
                                                    "worst",
                                                    Page.decimal(100 * waits.worstDays() / longest));
                                        })
                                        .toList()))
                .toList();
    }

    private Plot plot(String title, ToLongFunction<ReplayResult.Day> value) {
        Map<String, List<Long>> lines = new LinkedHashMap<>();
        comparison
                .results()
                .forEach(result -> lines.put(
                        result.policy(),
                        result.days().stream().map(value::applyAsLong).toList()));
        return new Plot(title, comparison.baseline().days().get(0).date(), lines);
    }
}
