package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import dev.fairmatch.viewpoint.internal.Dispatcher.Purpose;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.StoredEmbedding;
import dev.fairmatch.viewpoint.store.StoredItem;
import dev.fairmatch.viewpoint.store.UnitVector;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds topic vectors, and makes those that are missing, with at most one call, for the keywords that the store has no embedding of. */
record Topics(Setup setup, Dispatcher dispatcher, Deadline deadline, Instant now) {
    /** By id, for each item that has a direction. Empty if there is no embedder, or it failed. */
    Map<String, UnitVector> of(List<StoredItem> items) {
        if (setup.space().isEmpty()) {
            return Map.of();
        }
        EmbeddingSpace space = setup.space().get();
        Map<String, StoredItem> lacking = new HashMap<>();
        items.forEach(item -> lacking.putIfAbsent(item.id(), item));
        Map<String, UnitVector> topics = takeStored(space, lacking);
        if (lacking.isEmpty()) {
            return topics;
        }
        Optional<Map<String, UnitVector>> embeddings = embeddings(space, List.copyOf(lacking.values()));
        if (embeddings.isEmpty()) {
            return Map.of();
        }
        // Requests on one story tend to come together, and another may have made these while we waited.
        topics.putAll(takeStored(space, lacking));
        Map<String, UnitVector> storable = new HashMap<>();
        for (StoredItem item : lacking.values()) {
            UnitVector.mean(item.assessment().keywords(), embeddings.get()).ifPresent(topic -> {
                topics.put(item.id(), topic);
                if (item.isLiveAt(now)) {
                    storable.put(item.id(), topic);
                }
            });
        }
        setup.store().saveTopics(setup.judge(), space, storable);
        return topics;
    }

    /** Returns the topics that are stored, and takes their items out of {@code lacking}. */
    private Map<String, UnitVector> takeStored(EmbeddingSpace space, Map<String, StoredItem> lacking) {
        Map<String, UnitVector> stored =
                new HashMap<>(setup.store().topics(setup.judge(), space, List.copyOf(lacking.keySet()), now));
        lacking.keySet().removeAll(stored.keySet());
        return stored;
    }

    private Optional<Map<String, UnitVector>> embeddings(EmbeddingSpace space, List<StoredItem> items) {
        // A keyword comes from its content, so it is kept no longer than that.
        Map<String, Instant> expiries = new TreeMap<>();
        for (StoredItem item : items) {
            for (String keyword : item.assessment().keywords().weights().keySet()) {
                expiries.merge(keyword, item.expiresAt(), (a, b) -> a.isAfter(b) ? a : b);
            }
        }
        Map<String, UnitVector> known =
                new HashMap<>(setup.store().embeddings(space, List.copyOf(expiries.keySet()), now));
        expiries.keySet().removeAll(known.keySet());
        if (expiries.isEmpty()) {
            return Optional.of(known);
        }
        return dispatcher
                .one(
                        Purpose.EMBEDDING,
                        deadline,
                        setup.embedder().orElseThrow(),
                        embedder -> embed(embedder, space, expiries))
                .map(made -> {
                    setup.store()
                            .saveEmbeddings(
                                    space,
                                    made.stream()
                                            .filter(one -> one.expiresAt().isAfter(now))
                                            .toList());
                    made.forEach(one -> known.put(one.keyword(), one.vector()));
                    return known;
                });
    }

    private static List<StoredEmbedding> embed(Embedder embedder, EmbeddingSpace space, Map<String, Instant> expiries) {
        List<float[]> vectors = embedder.embed(List.copyOf(expiries.keySet()));
        if (vectors.size() != expiries.size()) {
            throw new ProviderException(
                    Failure.Kind.MALFORMED, vectors.size() + " vectors came for " + expiries.size() + " texts");
        }
        List<StoredEmbedding> made = new ArrayList<>();
        expiries.forEach((keyword, expiry) ->
                made.add(new StoredEmbedding(keyword, checked(vectors.get(made.size()), space), expiry)));
        return made;
    }

    @SuppressWarnings("UnusedException") // Only its message reaches the result.
    private static UnitVector checked(float[] vector, EmbeddingSpace space) {
        try {
            return space.require(UnitVector.of(vector));
        } catch (IllegalArgumentException e) {
            throw new ProviderException(Failure.Kind.MALFORMED, String.valueOf(e.getMessage()));
        }
    }
}
