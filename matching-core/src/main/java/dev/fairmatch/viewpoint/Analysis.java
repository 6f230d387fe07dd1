package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.internal.Checks;
import java.util.List;

/**
 * An assessment of the content that a reader saved, and how to find others on its topic.
 *
 * @param queries one to three searches, each of which goes to every source
 */
public record Analysis(Assessment assessment, List<String> queries) {
    public Analysis {
        Require.present(assessment, "assessment");
        queries = queries.stream().map(String::strip).distinct().toList();
        Require.between(1, 3, queries.size(), "the number of queries");
        for (String query : queries) {
            if (Checks.storable(query, Checks.MAX_TITLE_LENGTH, "a query").isEmpty()) {
                throw new IllegalArgumentException("a query must not be blank");
            }
        }
    }
}
