package dev.fairmatch.viewpoint;

/**
 * Content on the same topic.
 *
 * @param title plain text, from outside: escape it for a page
 * @param link empty if the content has none
 * @param topicSimilarity the cosine between the topic vectors or, without embeddings, the keywords' overlap
 * @param opposing whether its viewpoint differs from the source's by 0.4 or more
 */
public record Recommendation(
        String id, String title, String link, double viewpoint, double topicSimilarity, boolean opposing) {}
