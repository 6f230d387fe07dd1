package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import dev.fairmatch.matching.internal.ResultRows;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One day's introductions. Immutable. */
public final class DailyMatches {
    private final LocalDate date;
    private final Mode mode;
    private final ResultRows<Match> rows;
    private final RunReport report;

    DailyMatches(LocalDate date, Mode mode, ResultRows<Match> rows, RunReport report) {
        this.mode = mode;
        this.date = date;
        this.rows = rows;
        this.report = report;
    }

    public LocalDate date() {
        return date;
    }

    public Mode mode() {
        return mode;
    }

    /** A member's matches: best, then the selector's slots, then extras by score. Empty for any other id. */
    public List<Match> of(String memberId) {
        return rows.of(Require.present(memberId, "memberId"));
    }

    /** All matches, a row per direction, ordered by member id as text and then as in {@link #of}. */
    public Stream<Match> stream() {
        return rows.stream();
    }

    /**
     * Gives each pair once, in the order of the lower of its two ids, which is the form in which to store them.
     *
     * @throws IllegalStateException if the matches are one-way
     */
    public void forEachPair(Consumer<MutualPair> action) {
        if (mode != Mode.MUTUAL) {
            throw new IllegalStateException("one-way matches do not come in pairs");
        }
        rows.forEachPair((match, place, mirrorPlace) -> action.accept(
                new MutualPair(match.memberId(), match.partnerId(), match.slot(), match.score(), place, mirrorPlace)));
    }

    public RunReport report() {
        return report;
    }
}
