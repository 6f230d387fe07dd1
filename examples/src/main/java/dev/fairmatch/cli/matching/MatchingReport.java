package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Table;
import dev.fairmatch.cli.report.Page;
import dev.fairmatch.cli.report.Plot;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.quality.Figures;
import dev.fairmatch.matching.quality.Quality;
import dev.fairmatch.matching.quality.Simulation;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The page of {@code match --report}: each mode's first day, and how it goes on. */
record MatchingReport(Map<Mode, List<Simulation.Day>> days) {
    private static final List<String> TIMES_SHOWN =
            List.of("never", "1 to 2 times", "3 to 5 times", "6 to 10 times", "over 10 times");
    private static final List<Integer> TIMES_FROM = List.of(0, 1, 3, 6, 11, Integer.MAX_VALUE);

    void writeTo(Writer out) throws IOException {
        LocalDate date = firstDay(Mode.MUTUAL).date();
        Page.write(
                "matching",
                Map.of(
                        "title", "Matches of " + date,
                        "summary",
                                Table.count(firstDay(Mode.MUTUAL)
                                                .quality()
                                                .overall()
                                                .members()) + " members take part.",
                        "charts", List.of(headlines(), exposure(), coverage())),
                days.values().iterator().next().size() < 2
                        ? List.of()
                        : List.of(
                                plot(
                                        "Members with no match, day by day",
                                        date,
                                        day -> Math.round(
                                                (1 - day.quality().overall().coverage())
                                                        * day.quality()
                                                                .overall()
                                                                .members())),
                                plot(
                                        "Members with no match since the first day",
                                        date,
                                        day -> day.neverIntroduced().size()),
                                plot("Members whose pool has run dry", date, Simulation.Day::dry)),
                List.of(groupTable(), slotTable()),
                out);
    }

    private Map<String, Object> headlines() {
        return chart(
                "At a glance",
                "Each bar is out of 100%.",
                List.of(
                        bars("Members who got a match", mode -> overall(mode).coverage()),
                        bars("Matches that go both ways", mode -> overall(mode).mutual()),
                        bars(
                                "Members whom nobody was shown",
                                mode -> overall(mode).neverShown())));
    }

    private Map<String, Object> exposure() {
        return chart(
                "How often members were shown to others",
                "The share of members.",
                IntStream.range(0, TIMES_SHOWN.size())
                        .mapToObj(band -> bars(
                                "Shown " + TIMES_SHOWN.get(band),
                                mode -> overall(mode).timesShown().stream()
                                                .limit(TIMES_FROM.get(band + 1))
                                                .skip(TIMES_FROM.get(band))
                                                .mapToDouble(count -> count)
                                                .sum()
                                        / Math.max(1, overall(mode).members())))
                        .toList());
    }

    private Map<String, Object> coverage() {
        return chart(
                "Who got a match",
                "The share of each group.",
                groups(Mode.MUTUAL).keySet().stream()
                        .skip(1)
                        .map(group -> bars(
                                group,
                                mode -> Objects.requireNonNull(groups(mode).get(group))
                                        .coverage()))
                        .toList());
    }

    private Table groupTable() {
        return table(
                "By group",
                List.of("members", "got a match", "mutual", "never shown", "Gini", "mean score"),
                figures -> Stream.of(List.of(
                        Table.count(figures.members()),
                        percent(figures.coverage()),
                        percent(figures.mutual()),
                        percent(figures.neverShown()),
                        fixed(figures.exposureGini(), 2),
                        fixed(figures.meanScore(), 3))));
    }

    private Table slotTable() {
        return table(
                "By group and slot",
                List.of("slot", "matches", "mean score", "distance"),
                figures -> figures.slots().stream()
                        .map(slot -> List.of(
                                slot.slot(),
                                Table.count(slot.matches()),
                                fixed(slot.meanScore(), 3),
                                slot.diversity().isPresent()
                                        ? fixed(slot.diversity().getAsDouble(), 1)
                                        : "-")));
    }

    private Table table(String title, List<String> columns, Function<Figures, Stream<List<String>>> cells) {
        List<List<String>> rows = new ArrayList<>();
        for (String group : groups(Mode.MUTUAL).keySet()) {
            for (Mode mode : Mode.values()) {
                cells.apply(Objects.requireNonNull(groups(mode).get(group)))
                        .forEach(row -> rows.add(Stream.concat(Stream.of(group, Console.word(mode)), row.stream())
                                .toList()));
            }
        }
        return new Table(
                title,
                Stream.concat(Stream.of("group", "mode"), columns.stream()).toList(),
                rows);
    }

    /** Everyone first. */
    private Map<String, Figures> groups(Mode mode) {
        Quality quality = firstDay(mode).quality();
        Map<String, Figures> groups = new LinkedHashMap<>(Map.of("Everyone", quality.overall()));
        quality.byGender().forEach((gender, figures) -> groups.put("Gender: " + gender, figures));
        quality.byAge().forEach((band, figures) -> groups.put("Age: " + band, figures));
        return groups;
    }

    private Plot plot(String title, LocalDate first, ToLongFunction<Simulation.Day> count) {
        Map<String, List<Long>> lines = new LinkedHashMap<>();
        days.forEach((mode, ofMode) -> lines.put(
                Console.word(mode), ofMode.stream().map(count::applyAsLong).toList()));
        return new Plot(title, first, lines);
    }

    private Simulation.Day firstDay(Mode mode) {
        return Objects.requireNonNull(days.get(mode)).get(0);
    }

    private Figures overall(Mode mode) {
        return firstDay(mode).quality().overall();
    }

    private static Map<String, Object> chart(String title, String note, List<Map<String, Object>> groups) {
        return Map.of("title", title, "note", note, "groups", groups);
    }

    private static Map<String, Object> bars(String label, ToDoubleFunction<Mode> share) {
        return Map.of(
                "label",
                label,
                "bars",
                Stream.of(Mode.values())
                        .map(mode -> Map.of(
                                "name",
                                Console.word(mode),
                                "width",
                                Page.decimal(100 * share.applyAsDouble(mode)),
                                "value",
                                percent(share.applyAsDouble(mode))))
                        .toList());
    }

    private static String percent(double share) {
        return fixed(100 * share, 1) + "%";
    }

    private static String fixed(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }
}
