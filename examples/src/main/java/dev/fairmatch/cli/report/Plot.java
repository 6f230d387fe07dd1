package dev.fairmatch.cli.report;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Counts by day, from {@code first} on, as a line for each name. */
public record Plot(String title, LocalDate first, Map<String, List<Long>> lines) {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 200;

    Map<String, Object> model() {
        int days = lines.values().stream().mapToInt(List::size).max().orElse(1);
        long highest = Math.max(
                1,
                lines.values().stream()
                        .flatMap(List::stream)
                        .mapToLong(count -> count)
                        .max()
                        .orElse(0));
        return Map.of(
                "title", title,
                "highest", String.format(Locale.ROOT, "%,d", highest),
                "from", first,
                "to", first.plusDays(days - 1L),
                "lines",
                        lines.entrySet().stream()
                                .map(line ->
                                        Map.of("name", line.getKey(), "points", points(line.getValue(), days, highest)))
                                .toList());
    }

    private static String points(List<Long> counts, int days, long highest) {
        return IntStream.range(0, counts.size())
                .mapToObj(day -> Page.decimal((double) WIDTH * day / Math.max(1, days - 1)) + ","
                        + Page.decimal(HEIGHT * (1 - (double) counts.get(day) / highest)))
                .collect(Collectors.joining(" "));
    }
}
