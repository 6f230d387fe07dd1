package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import dev.fairmatch.matching.internal.ResultRows;
import java.util.List;
import java.util.stream.Stream;

/** Every participant's top-scoring eligible candidates. Immutable. */
public final class Shortlists {
    private final ResultRows<Candidate> rows;
    private final RunReport report;

    Shortlists(ResultRows<Candidate> rows, RunReport report) {
        this.rows = rows;
        this.report = report;
    }

    /** A member's candidates, best first. Empty for any other id. */
    public List<Candidate> of(String memberId) {
        return rows.of(Require.present(memberId, "memberId"));
    }

    /** All candidates, ordered by member id as text and then by rank. */
    public Stream<Candidate> stream() {
        return rows.stream();
    }

    public RunReport report() {
        return report;
    }
}
