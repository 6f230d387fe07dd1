package dev.fairmatch.cli.matching;

import dev.fairmatch.matching.Exclusion;
import dev.fairmatch.matching.RunReport;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A run's figures, for people and for {@code --stats}. */
public record Summary(LocalDate date, RunReport report, int skippedRows, Duration computeTime) {
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (skippedRows > 0) {
            lines.add(String.format(Locale.ROOT, "Faulty rows skipped: %,d", skippedRows));
        }
        lines.addAll(leftOut(report.excluded()));
        if (report.unknownIds() > 0) {
            lines.add(String.format(
                    Locale.ROOT, "Ids in blocks or history that no member has: %,d", report.unknownIds()));
        }
        lines.add(String.format(
                Locale.ROOT,
                "%s: %,d of %,d members took part and %,d got someone; %,d rows in %.2f s (%s kernel)",
                date,
                report.participants(),
                report.members(),
                report.served(),
                report.rows(),
                seconds(computeTime),
                report.kernel()));
        return lines;
    }

    public static List<String> leftOut(Map<Exclusion, Integer> excluded) {
        return excluded.entrySet().stream()
                .map(count ->
                        String.format(Locale.ROOT, "Left out, %s: %,d", describe(count.getKey()), count.getValue()))
                .toList();
    }

    /** Holds only numbers and our own words, so nothing needs escaping. */
    String json() {
        return String.format(
                Locale.ROOT,
                """
                {
                  "date": "%s",
                  "members": %d,
                  "participants": %d,
                  "excluded": {%s},
                  "skipped_rows": %d,
                  "unknown_ids": %d,
                  "served": %d,
                  "rows": %d,
                  "kernel": "%s",
                  "phase_seconds": {%s},
                  "compute_seconds": %.6f
                }
                """,
                date,
                report.members(),
                report.participants(),
                fields(report.excluded(), Object::toString),
                skippedRows,
                report.unknownIds(),
                report.served(),
                report.rows(),
                report.kernel(),
                fields(report.times(), time -> String.format(Locale.ROOT, "%.6f", seconds(time))),
                seconds(computeTime));
    }

    private static <V> String fields(Map<? extends Enum<?>, V> values, Function<V, String> number) {
        return values.entrySet().stream()
                .map(entry -> String.format(
                        Locale.ROOT,
                        "\"%s\": %s",
                        entry.getKey().name().toLowerCase(Locale.ROOT),
                        number.apply(entry.getValue())))
                .collect(Collectors.joining(", "));
    }

    static String describe(Exclusion reason) {
        return switch (reason) {
            case INACTIVE -> "not active";
            case HIDDEN -> "profile switched off";
            case UNDER_AGE -> "under age";
            case NO_TRAITS -> "test not taken";
            case NO_SEEKS -> "did not say whom they seek (see --default-seeks)";
            case EMPTY_AGE_WINDOW -> "no age in their window (a missing bound is five years from their own age)";
        };
    }

    private static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }
}
