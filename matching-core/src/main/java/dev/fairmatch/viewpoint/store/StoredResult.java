package dev.fairmatch.viewpoint.store;

import dev.fairmatch.viewpoint.Recommendation;
import java.time.Instant;
import java.util.List;

/**
 * A whole result, from which any number of the best can be served.
 *
 * @param viewpoint the source's own
 */
public record StoredResult(double viewpoint, List<Recommendation> ranking, Instant expiresAt) {
    public StoredResult {
        ranking = List.copyOf(ranking);
    }
}
