package dev.fairmatch.matching;

import dev.fairmatch.matching.internal.ResultRows;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** One day's introductions. Immutable. */
public final class DailyMatches {
    private final LocalDate date;
    private final ResultRows<Match> rows;
    private final RunReport report;

    DailyMatches(LocalDate date, ResultRows<Match> rows, RunReport report) {
        this.date = date;
        this.rows = rows;
        this.report = report;
    }

    public LocalDate date() {
        return date;
    }

    /** A member's matches: best, then the selector's slots, then extras by score. Empty for any other id. */
    public List<Match> of(String memberId) {
        return rows.of(Require.present(memberId, "memberId"));
    }

    /** All matches, a row per direction, ordered by member id as text and then as in {@link #of}. */
    public Stream<Match> stream() {
        return rows.stream();
    }

    public RunReport report() {
        return report;
    }
}
