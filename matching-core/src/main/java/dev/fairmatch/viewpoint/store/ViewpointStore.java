package dev.fairmatch.viewpoint.store;

import dev.fairmatch.viewpoint.Keywords;
import dev.fairmatch.viewpoint.internal.MemoryViewpointStore;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps what calls were paid for. It only narrows; the core ranks. Must be thread-safe, and pass {@code ViewpointStoreContract}.
 *
 * <p>A <em>judge</em> names an analyser's model together with a scale, and <em>settings</em> names all that shapes a result. What
 * is saved under one judge, space or settings is never seen under another. No read returns what expires at or before {@code now}.
 */
public interface ViewpointStore {
    /** A store that lasts as long as this JVM. */
    static ViewpointStore inMemory() {
        return new MemoryViewpointStore();
    }

    /** The items with these ids, each once, in any order. */
    List<StoredItem> items(String judge, List<String> ids, Instant now);

    /**
     * Saves items, whose ids all differ. An item replaces a stored one only if it is analysed or that one has expired, and the
     * replaced one's topics go with it.
     */
    void saveItems(String judge, List<StoredItem> items, Instant now);

    /** The items that share a keyword, by falling {@link Keywords#overlap} and then by id. */
    List<StoredItem> sharingKeywords(String judge, Keywords keywords, int limit, Instant now);

    /** The topics of those items that have one in this space, by id. */
    Map<String, UnitVector> topics(String judge, EmbeddingSpace space, List<String> ids, Instant now);

    /** Gives stored items their topics, by id. It passes over an id that is not stored, or has a topic in this space. */
    void saveTopics(String judge, EmbeddingSpace space, Map<String, UnitVector> topics);

    /**
     * The items nearest in topic, nearest first. An index may miss a few of the nearest, but there are fewer than {@code limit}
     * only if no more are stored.
     */
    List<Neighbour> nearest(String judge, EmbeddingSpace space, UnitVector topic, int limit, Instant now);

    /** The embeddings of those keywords that have one. */
    Map<String, UnitVector> embeddings(EmbeddingSpace space, List<String> keywords, Instant now);

    /** Saves embeddings, whose keywords all differ, in place of any earlier ones. */
    void saveEmbeddings(EmbeddingSpace space, List<StoredEmbedding> embeddings);

    Optional<StoredResult> result(String settings, String id, Instant now);

    /** Saves a result in place of any earlier one. */
    void saveResult(String settings, String id, StoredResult result);

    /** Deletes all that has expired. Requests call it once a minute; schedule it too if they may stop for long. */
    void purge(Instant now);
}
