package dev.fairmatch.jdbi.internal.viewpoint;

import dev.fairmatch.jdbi.internal.Pgvector;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.viewpoint.internal.Fingerprint;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.UnitVector;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An HNSW index over one embedding space's topics. It is on an expression, so the table is the same without pgvector. */
public final class TopicIndex {
    private static final int MAX_FULL_DIMENSIONS = 2000;
    private static final int MAX_HALF_DIMENSIONS = 4000;
    private static final int BEAM_PER_PLACE = 16;
    private static final int MIN_BEAM = 100;
    private static final int MAX_BEAM = 1000;

    private final Sql sql;
    private final String extension;
    private final EmbeddingSpace space;

    private TopicIndex(Sql sql, String extension, EmbeddingSpace space) {
        this.sql = sql;
        this.extension = extension;
        this.space = space;
    }

    /** False where pgvector 0.8 or later is not to be had, or cannot index so many dimensions. */
    public static boolean create(Sql sql, EmbeddingSpace space) {
        if (space.dimensions() > MAX_HALF_DIMENSIONS) {
            return false;
        }
        Optional<String> extension = Pgvector.install(sql);
        extension.ifPresent(schema -> new TopicIndex(sql, schema, space).build());
        return extension.isPresent();
    }

    /** Only where that needs no more rights than we have, and the space is still empty, so that a request is not held up. */
    static void createIfCheap(Sql sql, EmbeddingSpace space) {
        boolean isCheap = Pgvector.schema(sql).isPresent()
                && find(sql, space).isEmpty()
                && sql.query("""
                SELECT pg_has_role(relowner, 'USAGE') AND has_schema_privilege(relnamespace, 'CREATE')
                       AND NOT EXISTS (SELECT FROM $schema.viewpoint_topic WHERE space = CAST(:space AS uuid))
                FROM pg_class WHERE oid = to_regclass('$schema.viewpoint_topic')
                """).bind("space", key(space)).mapTo(Boolean.class).one();
        if (isCheap) {
            create(sql, space);
        }
    }

    static Optional<TopicIndex> find(Sql sql, EmbeddingSpace space) {
        boolean exists = sql.query("SELECT to_regclass('$schema.' || :name) IS NOT NULL")
                .bind("name", name(space))
                .mapTo(Boolean.class)
                .one();
        return exists ? Pgvector.schema(sql).map(extension -> new TopicIndex(sql, extension, space)) : Optional.empty();
    }

    /** A UUID, which is safe to write into the index's condition whatever the model is called. */
    static String key(EmbeddingSpace space) {
        return Fingerprint.of(Stream.of(space.model(), space.dimensions()));
    }

    /** The ids of about the nearest, in about that order. The scan goes on until enough pass the conditions, or it gives up. */
    List<String> search(String prefix, String judge, UnitVector topic, int limit, Instant now) {
        sql.execute(
                "SET LOCAL enable_sort = off; SET LOCAL jit = off; SET LOCAL hnsw.iterative_scan = relaxed_order; SET LOCAL hnsw.ef_search = "
                        + Math.max(MIN_BEAM, Math.min(MAX_BEAM, (long) BEAM_PER_PLACE * limit)));
        List<String> ids = sql.query(prefix + """
                SELECT id FROM $schema.viewpoint_topic JOIN $schema.viewpoint_item USING (judge, id)
                WHERE judge = :judge AND space = '%s' AND expires_at > :now
                ORDER BY %s OPERATOR(%s.<=>) %s LIMIT :limit
                """.formatted(key(space), cast("vector"), extension, cast(":topic")))
                .bind("judge", judge)
                .bind("now", now)
                .bind("topic", topic.toString())
                .bind("limit", limit)
                .mapTo(String.class)
                .list();
        sql.execute("SET LOCAL enable_sort TO DEFAULT");
        return ids;
    }

    /** Twice pgvector's default links. An index grown with the default found only 88% of the pool at 1,536 dimensions. */
    private void build() {
        sql.execute(
                "CREATE INDEX IF NOT EXISTS %s ON $schema.viewpoint_topic USING hnsw ((%s) %s_cosine_ops) WITH (m = 32, ef_construction = 128) WHERE space = '%s'"
                        .formatted(name(space), cast("vector"), type(), key(space)));
    }

    private String cast(String value) {
        return "CAST(" + value + " AS " + type() + "(" + space.dimensions() + "))";
    }

    private String type() {
        return extension + (space.dimensions() > MAX_FULL_DIMENSIONS ? ".halfvec" : ".vector");
    }

    private static String name(EmbeddingSpace space) {
        return "viewpoint_topic_" + key(space).replace("-", "");
    }
}
