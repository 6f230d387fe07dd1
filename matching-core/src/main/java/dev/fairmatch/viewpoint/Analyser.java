package dev.fairmatch.viewpoint;

import java.util.List;
import java.util.Map;

/**
 * Says what content is about and where it stands; usually a language model. Must be thread-safe, and stop when interrupted. It
 * fails by throwing {@link ProviderException}.
 */
public interface Analyser {
    /** Part of every cache key, so it must change whenever the answers would. */
    String model();

    /** Analyses the content that a reader saved. */
    Analysis analyse(Content content, Scale scale);

    /**
     * Assesses all these candidates in one call.
     *
     * @return assessments by content id; one that is left out is asked for again, alone, and any other id is ignored
     */
    Map<String, Assessment> score(List<Content> candidates, Scale scale);
}
