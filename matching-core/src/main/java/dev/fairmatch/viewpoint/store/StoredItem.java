package dev.fairmatch.viewpoint.store;

import dev.fairmatch.viewpoint.Assessment;
import java.time.Instant;
import java.util.List;

/**
 * Assessed content, without its text.
 *
 * @param queries its analysis's searches, or none if it has only been scored as a candidate
 */
public record StoredItem(
        String id, String title, String link, Assessment assessment, List<String> queries, Instant expiresAt) {
    public StoredItem {
        queries = List.copyOf(queries);
    }

    public boolean isAnalysed() {
        return !queries.isEmpty();
    }

    public boolean isLiveAt(Instant now) {
        return expiresAt.isAfter(now);
    }
}
