package dev.fairmatch.viewpoint;

import java.time.Duration;
import java.util.List;

/** Somewhere to search. Must be thread-safe, and stop when interrupted. It fails by throwing {@link ProviderException}. */
public interface SearchSource {
    /** Names it in failures, limits and the key of stored results. */
    String name();

    /** How long its items, and results that list them, may be stored. With zero, none is. */
    Duration retention();

    /** The best matches first; perhaps none. */
    List<Content> search(String query);
}
