package dev.fairmatch.jdbi.internal.viewpoint;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Transactions;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Each call is a transaction of its own, so no connection is held while a provider is waited for. */
public final class PostgresViewpointStore implements ViewpointStore {
    private final Transactions transactions;
    private final Set<EmbeddingSpace> spacesSeen = ConcurrentHashMap.newKeySet();

    public PostgresViewpointStore(Transactions transactions) {
        this.transactions = transactions;
    }

    @Override
    public List<StoredItem> items(String judge, List<String> ids, Instant now) {
        return ids.isEmpty() ? List.of() : transactions.query(sql -> new ItemRows(sql, judge).withIds(ids, now));
    }

    @Override
    public void saveItems(String judge, List<StoredItem> items, Instant now) {
        if (!items.isEmpty()) {
            transactions.write(sql -> new ItemRows(sql, judge).save(items, now));
        }
    }

    @Override
    public List<StoredItem> sharingKeywords(String judge, Keywords keywords, int limit, Instant now) {
        return transactions.query(sql -> new ItemRows(sql, judge).sharing(keywords, limit, now));
    }

    @Override
    public Map<String, UnitVector> topics(String judge, EmbeddingSpace space, List<String> ids, Instant now) {
        return transactions.query(sql -> new TopicRows(sql, judge, space).withIds(ids, now)).stream()
                .collect(Collectors.toMap(stored -> stored.item().id(), Neighbour::topic));
    }

    @Override
    public void saveTopics(String judge, EmbeddingSpace space, Map<String, UnitVector> topics) {
        topics.values().forEach(space::require);
        if (!spacesSeen.contains(space)) {
            transactions.write(sql -> TopicIndex.createIfCheap(sql, space));
            spacesSeen.add(space);
        }
        transactions.write(sql -> new TopicRows(sql, judge, space).save(topics));
    }

    @Override
    public List<Neighbour> nearest(String judge, EmbeddingSpace space, UnitVector topic, int limit, Instant now) {
        space.require(topic);
        return transactions.read(sql -> new TopicRows(sql, judge, space).nearest(topic, limit, now));
    }

    /** PostgreSQL's plan for the search that {@link #nearest} begins with; empty if there is no index. */
    public String explainNearest(String judge, EmbeddingSpace space, UnitVector topic, int limit, Instant now) {
        return transactions.read(sql -> TopicIndex.find(sql, space)
                .map(index -> String.join("\n", index.search("EXPLAIN ", judge, topic, limit, now)))
                .orElse(""));
    }

    @Override
    public Map<String, UnitVector> embeddings(EmbeddingSpace space, List<String> keywords, Instant now) {
        return transactions.query(sql -> {
            Map<String, UnitVector> found = new HashMap<>();
            Sql.forEach(
                    sql.query("""
                    SELECT keyword, vector FROM $schema.viewpoint_embedding
                    WHERE space = CAST(:space AS uuid) AND keyword = ANY (:keywords) AND expires_at > :now
                    """)
                            .bind("space", TopicIndex.key(space))
                            .bindArray("keywords", String.class, keywords)
                            .bind("now", now),
                    row -> found.put(row.getString("keyword"), TopicRows.vector(row)));
            return found;
        });
    }

    @Override
    public void saveEmbeddings(EmbeddingSpace space, List<StoredEmbedding> embeddings) {
        embeddings.forEach(embedding -> space.require(embedding.vector()));
        // In one order, so that two requests with keywords in common cannot deadlock.
        transactions.write(sql -> sql.update(
                """
                INSERT INTO $schema.viewpoint_embedding (space, keyword, vector, expires_at)
                SELECT space, keyword, CAST(vector AS real[]), expires_at FROM $given ORDER BY keyword
                ON CONFLICT (space, keyword) DO UPDATE SET vector = excluded.vector, expires_at = excluded.expires_at
                """,
                Given.rows(embeddings)
                        .optional("space", "uuid", constant(TopicIndex.key(space)))
                        .text("keyword", StoredEmbedding::keyword)
                        .text("vector", embedding -> TopicRows.literal(embedding.vector()))
                        .optional(
                                "expires_at", "timestamptz", embedding -> ItemRows.timestamp(embedding.expiresAt()))));
    }

    @Override
    public Optional<StoredResult> result(String settings, String id, Instant now) {
        return transactions.query(sql -> new ResultRows(sql, settings, id).find(now));
    }

    @Override
    public void saveResult(String settings, String id, StoredResult result) {
        transactions.write(sql -> new ResultRows(sql, settings, id).save(result));
    }

    /** Rows that another is writing or purging are left to them, so that nobody waits. Topics go with their items. */
    @Override
    public void purge(Instant now) {
        for (String table : List.of("viewpoint_result", "viewpoint_embedding", "viewpoint_item")) {
            transactions.write(
                    sql -> sql.update("""
                    DELETE FROM $schema.%1$s
                    WHERE ctid = ANY (ARRAY(SELECT ctid FROM $schema.%1$s WHERE expires_at <= :now FOR UPDATE SKIP LOCKED))
                    """.formatted(table)).bind("now", now).execute());
        }
    }

    static <T> Function<T, Optional<?>> constant(String value) {
        return row -> Optional.of(value);
    }
}
