package dev.fairmatch.viewpoint;

import java.util.List;
import java.util.OptionalDouble;

/**
 * The answer to one request.
 *
 * @param items opposing ones first; fewer than were asked for if no more are on the topic
 * @param viewpoint the source's own; empty if it could not be analysed, and then there are no items
 * @param failures each different one, once
 */
public record Recommendations(
        List<Recommendation> items, OptionalDouble viewpoint, Cache servedBy, Calls calls, List<Failure> failures) {
    /** What spared a request its calls. */
    public enum Cache {
        /** The source was new. Candidates' scores and keywords' embeddings may still have been stored ones. */
        NONE,
        /** A stored result: no call. */
        RESULT,
        /** A stored analysis: only searches, and work on candidates not seen before. */
        ANALYSIS,
        /** No search answered, and stored content stood in. */
        CONTENT,
        /** Another request for the same content was under way, and paid for both. */
        SHARED_RUN
    }

    public Recommendations {
        items = List.copyOf(items);
        failures = List.copyOf(failures);
    }

    /** Whether something failed. A partial result is not stored, so asking again tries again. */
    public boolean isPartial() {
        return !failures.isEmpty();
    }
}
