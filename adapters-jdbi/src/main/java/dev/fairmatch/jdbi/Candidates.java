package dev.fairmatch.jdbi;

import dev.fairmatch.matching.Candidate;
import java.util.List;

/**
 * One member's candidates, best first. Each is eligible, and has its true score.
 *
 * @param isApproximate true if an index proposed them, so that a better one may be missing
 */
public record Candidates(List<Candidate> list, boolean isApproximate) {
    public Candidates {
        list = List.copyOf(list);
    }
}
