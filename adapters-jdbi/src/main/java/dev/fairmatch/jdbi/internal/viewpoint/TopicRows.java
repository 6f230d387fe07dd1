package dev.fairmatch.jdbi.internal.viewpoint;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.viewpoint.internal.Best;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.Neighbour;
import dev.fairmatch.viewpoint.store.UnitVector;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One judge's rows of {@code viewpoint_topic}, in one embedding space. */
record TopicRows(Sql sql, String judge, EmbeddingSpace space) {
    void save(Map<String, UnitVector> topics) {
        List<String> missing = sql.query("""
                SELECT id FROM $schema.viewpoint_item item
                WHERE judge = :judge AND id = ANY (:ids) AND NOT EXISTS (
                    SELECT FROM $schema.viewpoint_topic topic
                    WHERE (topic.judge, topic.id, topic.space) = (item.judge, item.id, CAST(:space AS uuid)))
                ORDER BY id
                FOR KEY SHARE -- Or a purge could take an item away before its topic is in.
                """)
                .bind("judge", judge)
                .bindArray("ids", String.class, topics.keySet())
                .bind("space", TopicIndex.key(space))
                .mapTo(String.class)
                .list();
        sql.update(
                """
                INSERT INTO $schema.viewpoint_topic (judge, id, space, vector)
                SELECT judge, id, space, CAST(vector AS real[]) FROM $given
                ON CONFLICT DO NOTHING
                """,
                Given.rows(missing)
                        .text("judge", id -> judge)
                        .text("id", id -> id)
                        .optional("space", "uuid", PostgresViewpointStore.constant(TopicIndex.key(space)))
                        .text("vector", id -> literal(Objects.requireNonNull(topics.get(id)))));
    }

    List<Neighbour> withIds(List<String> ids, Instant now) {
        return Sql.list(
                sql.query("""
                SELECT %s, vector FROM $schema.viewpoint_topic JOIN $schema.viewpoint_item item USING (judge, id)
                WHERE judge = :judge AND id = ANY (:ids) AND space = CAST(:space AS uuid) AND expires_at > :now
                """.formatted(ItemRows.COLUMNS))
                        .bind("judge", judge)
                        .bindArray("ids", String.class, ids)
                        .bind("space", TopicIndex.key(space))
                        .bind("now", now),
                row -> new Neighbour(ItemRows.item(row), vector(row)));
    }

    List<Neighbour> nearest(UnitVector topic, int limit, Instant now) {
        // An index gives up after so many rows, so a short answer from it proves nothing.
        List<String> ids = TopicIndex.find(sql, space)
                .map(index -> index.search("", judge, topic, limit, now))
                .filter(found -> found.size() == limit)
                .orElseGet(() -> scan(topic, limit, now));
        return withIds(ids, now).stream()
                .sorted(Comparator.comparingDouble((Neighbour near) -> -topic.cosine(near.topic()))
                        .thenComparing(near -> near.item().id()))
                .toList();
    }

    /** Streams the vectors and keeps only the best, since plain SQL has no quick product of two arrays. */
    private List<String> scan(UnitVector topic, int limit, Instant now) {
        Best best = new Best(limit);
        sql.set("judge", judge);
        sql.copyOut(
                """
                SELECT id, vector FROM $schema.viewpoint_topic JOIN $schema.viewpoint_item USING (judge, id)
                WHERE judge = current_setting('fairmatch.judge') AND space = '%s' AND expires_at > '%s'
                """.formatted(TopicIndex.key(space), Values.storable(now).toInstant()),
                row -> best.offer(row.text(), topic.cosine(UnitVector.of(row.floats()))));
        return best.ids();
    }

    static String literal(UnitVector vector) {
        return vector.toString().replace('[', '{').replace(']', '}');
    }

    static UnitVector vector(ResultSet row) throws SQLException {
        Float[] boxed = (Float[]) row.getArray("vector").getArray();
        float[] values = new float[boxed.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = boxed[i];
        }
        return UnitVector.of(values);
    }
}
