package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Keywords;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.Neighbour;
import dev.fairmatch.viewpoint.store.StoredEmbedding;
import dev.fairmatch.viewpoint.store.StoredItem;
import dev.fairmatch.viewpoint.store.StoredResult;
import dev.fairmatch.viewpoint.store.UnitVector;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A store in this JVM's memory. Every search of it is exact. */
public final class MemoryViewpointStore implements ViewpointStore {
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final Map<String, Shelf> shelves = new HashMap<>();
    private final Map<Key<EmbeddingSpace>, StoredEmbedding> embeddings = new ConcurrentHashMap<>();
    private final Map<Key<String>, StoredResult> results = new ConcurrentHashMap<>();

    private record Key<T>(T scope, String name) {}

    private record Topic(StoredItem item, UnitVector topic, Sketch sketch) {}

    /** One judge's items, guarded by the lock. */
    private static final class Shelf {
        final Map<String, StoredItem> items = new HashMap<>();
        final KeywordIndex index = new KeywordIndex();
        final Map<EmbeddingSpace, Map<String, Topic>> topics = new HashMap<>();

        Optional<StoredItem> live(String id, Instant now) {
            return Optional.ofNullable(items.get(id)).filter(item -> item.isLiveAt(now));
        }

        void put(StoredItem item) {
            Optional.ofNullable(items.get(item.id())).ifPresent(this::remove);
            items.put(item.id(), item);
            index.add(item.id(), item.assessment().keywords());
        }

        void remove(StoredItem item) {
            items.remove(item.id());
            index.remove(item.id(), item.assessment().keywords());
            topics.values().forEach(inSpace -> inSpace.remove(item.id()));
        }
    }

    @Override
    public List<StoredItem> items(String judge, List<String> ids, Instant now) {
        return read(
                judge,
                shelf -> ids.stream()
                        .distinct()
                        .flatMap(id -> shelf.live(id, now).stream())
                        .toList());
    }

    @Override
    public void saveItems(String judge, List<StoredItem> items, Instant now) {
        write(() -> {
            Shelf shelf = shelves.computeIfAbsent(judge, key -> new Shelf());
            for (StoredItem item : items) {
                if (item.isAnalysed() || shelf.live(item.id(), now).isEmpty()) {
                    shelf.put(item);
                }
            }
        });
    }

    @Override
    public List<StoredItem> sharingKeywords(String judge, Keywords keywords, int limit, Instant now) {
        return read(
                judge,
                shelf -> shelf
                        .index
                        .mostOverlapping(
                                keywords, limit, id -> shelf.live(id, now).isPresent())
                        .stream()
                        .flatMap(id -> shelf.live(id, now).stream())
                        .toList());
    }

    @Override
    public Map<String, UnitVector> topics(String judge, EmbeddingSpace space, List<String> ids, Instant now) {
        List<Topic> found = read(
                judge,
                shelf -> ids.stream()
                        .distinct()
                        .flatMap(id -> Stream.ofNullable(
                                shelf.topics.getOrDefault(space, Map.of()).get(id)))
                        .filter(stored -> stored.item().isLiveAt(now))
                        .toList());
        return found.stream().collect(Collectors.toMap(stored -> stored.item().id(), Topic::topic));
    }

    @Override
    public void saveTopics(String judge, EmbeddingSpace space, Map<String, UnitVector> topics) {
        topics.values().forEach(space::require);
        write(() -> {
            Shelf shelf = shelves.computeIfAbsent(judge, key -> new Shelf());
            Map<String, Topic> inSpace = shelf.topics.computeIfAbsent(space, key -> new LinkedHashMap<>());
            topics.forEach((id, topic) -> Optional.ofNullable(shelf.items.get(id))
                    .ifPresent(item -> inSpace.computeIfAbsent(id, key -> new Topic(item, topic, new Sketch(topic)))));
        });
    }

    @Override
    public List<Neighbour> nearest(String judge, EmbeddingSpace space, UnitVector topic, int limit, Instant now) {
        Sketch sketch = new Sketch(space.require(topic));
        return read(judge, shelf -> {
            Map<String, Topic> inSpace = shelf.topics.getOrDefault(space, Map.of());
            Best best = new Best(limit);
            inSpace.forEach((id, other) -> {
                if (other.item().isLiveAt(now) && sketch.mayReach(other.sketch(), best.threshold())) {
                    best.offer(id, topic.cosine(other.topic()));
                }
            });
            return best.ids().stream()
                    .map(id -> Objects.requireNonNull(inSpace.get(id)))
                    .map(found -> new Neighbour(found.item(), found.topic()))
                    .toList();
        });
    }

    @Override
    public Map<String, UnitVector> embeddings(EmbeddingSpace space, List<String> keywords, Instant now) {
        return keywords.stream()
                .distinct()
                .flatMap(keyword -> Stream.ofNullable(embeddings.get(new Key<>(space, keyword))))
                .filter(embedding -> embedding.expiresAt().isAfter(now))
                .collect(Collectors.toMap(StoredEmbedding::keyword, StoredEmbedding::vector));
    }

    @Override
    public void saveEmbeddings(EmbeddingSpace space, List<StoredEmbedding> made) {
        made.forEach(embedding -> space.require(embedding.vector()));
        made.forEach(embedding -> embeddings.put(new Key<>(space, embedding.keyword()), embedding));
    }

    @Override
    public Optional<StoredResult> result(String settings, String id, Instant now) {
        return Optional.ofNullable(results.get(new Key<>(settings, id)))
                .filter(result -> result.expiresAt().isAfter(now));
    }

    @Override
    public void saveResult(String settings, String id, StoredResult result) {
        results.put(new Key<>(settings, id), result);
    }

    @Override
    public void purge(Instant now) {
        results.values().removeIf(result -> !result.expiresAt().isAfter(now));
        embeddings.values().removeIf(embedding -> !embedding.expiresAt().isAfter(now));
        write(() -> {
            for (Shelf shelf : shelves.values()) {
                shelf.items.values().stream()
                        .filter(item -> !item.isLiveAt(now))
                        .toList()
                        .forEach(shelf::remove);
            }
            shelves.values().removeIf(shelf -> shelf.items.isEmpty());
        });
    }

    private <T> List<T> read(String judge, Function<Shelf, List<T>> query) {
        lock.readLock().lock();
        try {
            Shelf shelf = shelves.get(judge);
            return shelf == null ? List.of() : query.apply(shelf);
        } finally {
            lock.readLock().unlock();
        }
    }

    private void write(Runnable change) {
        lock.writeLock().lock();
        try {
            change.run();
        } finally {
            lock.writeLock().unlock();
        }
    }
}
