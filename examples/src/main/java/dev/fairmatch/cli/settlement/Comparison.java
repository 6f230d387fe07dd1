package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.Table;
import dev.fairmatch.settlement.replay.LargeSeller;
import dev.fairmatch.settlement.replay.PolicyCost;
import dev.fairmatch.settlement.replay.ReplayResult;
import dev.fairmatch.settlement.replay.SellerSize;
import dev.fairmatch.settlement.replay.Waits;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Replays of one file, as tables and as JSON. The first is the baseline. */
record Comparison(List<ReplayResult> results) {
    ReplayResult baseline() {
        return results.get(0);
    }

    List<Table> tables() {
        List<List<String>> waits = new ArrayList<>();
        baseline()
                .waitsBySize()
                .forEach((size, ofSize) -> waits.add(row(
                        size.range() + " items (" + Table.count(ofSize.sellers()) + ")",
                        result -> spread(waitsOf(result, size)))));
        waits.add(row("all (" + Table.count(baseline().waits().sellers()) + ")", result -> spread(result.waits())));
        List<Table> tables = new ArrayList<>(List.of(
                new Table(
                        "Days that items waited: median / 95th percentile / worst",
                        row("sellers with", ReplayResult::policy),
                        waits),
                new Table(
                        "Capacity and fairness",
                        row("", ReplayResult::policy),
                        List.of(
                                row("ticks", result -> Table.count(result.days().size())),
                                row(
                                        "mean wait in days",
                                        result -> String.format(
                                                Locale.ROOT,
                                                "%.2f",
                                                result.waits().meanDays())),
                                row("capacity idle while items waited", result -> Table.count(result.wastedItems())),
                                row(
                                        "Jain's index",
                                        result -> String.format(Locale.ROOT, "%.3f", result.jainIndex()))))));
        if (results.size() > 1) {
            tables.add(costs(
                    "Largest sellers: finishing date, and days later",
                    seller -> seller.finished().toString(),
                    cost -> String.format(Locale.ROOT, "%+d", cost.daysLater())));
            tables.add(costs(
                    "Largest sellers: money settled per day, and the change",
                    seller -> amount("", seller.settledPerDay().majorUnits()),
                    cost -> amount("+", cost.lessPerDay().majorUnits().negate())));
            tables.add(costs(
                    "Largest sellers: money kept waiting on an average day, and the change",
                    seller -> amount("", seller.waitingPerDay().majorUnits()),
                    cost -> amount("+", cost.moreWaiting().majorUnits())));
        }
        return tables;
    }

    String summary(double seconds) {
        Waits waits = baseline().waits();
        return String.format(
                Locale.ROOT,
                "Items: %,d; sellers: %,d; under %s, ticks: %,d and worst wait in days: %d; replayed in %.2f s",
                waits.items(),
                waits.sellers(),
                baseline().policy(),
                baseline().days().size(),
                waits.worstDays(),
                seconds);
    }

    /** Holds only numbers and our own words, so nothing needs escaping. */
    String json(double seconds) {
        String policies = results.stream()
                .map(result -> String.format(
                        Locale.ROOT,
                        "    \"%s\": {\"ticks\": %d, \"median_wait_days\": %d, \"p95_wait_days\": %d, \"worst_wait_days\": %d, \"wasted_items\": %d, \"jain_index\": %.6f}",
                        result.policy(),
                        result.days().size(),
                        result.waits().medianDays(),
                        result.waits().p95Days(),
                        result.waits().worstDays(),
                        result.wastedItems(),
                        result.jainIndex()))
                .collect(Collectors.joining(",\n"));
        return String.format(
                Locale.ROOT, """
                {
                  "items": %d,
                  "sellers": %d,
                  "policies": {
                %s
                  },
                  "kernel": "plain",
                  "compute_seconds": %.6f
                }
                """, baseline().waits().items(), baseline().waits().sellers(), policies, seconds);
    }

    static Waits waitsOf(ReplayResult result, SellerSize size) {
        return Objects.requireNonNull(result.waitsBySize().get(size));
    }

    private Table costs(String title, Function<LargeSeller, String> level, Function<PolicyCost, String> change) {
        List<List<PolicyCost>> others = results.stream()
                .skip(1)
                .map(result -> result.costsAgainst(baseline()))
                .toList();
        List<List<String>> rows = IntStream.range(0, baseline().largestSellers().size())
                .mapToObj(i -> {
                    LargeSeller seller = baseline().largestSellers().get(i);
                    String label = seller.sellerId() + " (" + Table.count(seller.items()) + ", "
                            + seller.settledPerDay().currency() + ")";
                    return Stream.concat(
                                    Stream.of(label, level.apply(seller)),
                                    others.stream().map(costs -> change.apply(costs.get(i))))
                            .toList();
                })
                .toList();
        return new Table(title, row("seller (items, currency)", ReplayResult::policy), rows);
    }

    private List<String> row(String label, Function<ReplayResult, String> cell) {
        return Stream.concat(Stream.of(label), results.stream().map(cell)).toList();
    }

    static String spread(Waits waits) {
        return waits.medianDays() + " / " + waits.p95Days() + " / " + waits.worstDays();
    }

    private static String amount(String flags, BigDecimal amount) {
        return String.format(Locale.ROOT, "%" + flags + ",." + amount.scale() + "f", amount);
    }
}
