package dev.fairmatch.jdbi.internal.viewpoint;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Json;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.viewpoint.Assessment;
import dev.fairmatch.viewpoint.Keywords;
import dev.fairmatch.viewpoint.store.StoredItem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One judge's rows of {@code viewpoint_item}. */
record ItemRows(Sql sql, String judge) {
    static final String COLUMNS =
            "item.id, item.title, item.link, item.viewpoint, item.weights, item.queries, item.expires_at";

    List<StoredItem> withIds(List<String> ids, Instant now) {
        return Sql.list(
                sql.query(
                                "SELECT " + COLUMNS
                                        + " FROM $schema.viewpoint_item item WHERE judge = :judge AND id = ANY (:ids) AND expires_at > :now")
                        .bind("judge", judge)
                        .bindArray("ids", String.class, ids)
                        .bind("now", now),
                ItemRows::item);
    }

    /** The sum is {@link Keywords#overlap} but for a constant factor. */
    List<StoredItem> sharing(Keywords keywords, int limit, Instant now) {
        return Sql.list(
                sql.query("""
                SELECT %s FROM $schema.viewpoint_item item
                WHERE judge = :judge AND keywords && CAST(:keywords AS text[]) AND expires_at > :now
                ORDER BY (SELECT sum(weight * CAST(item.weights -> keyword AS double precision))
                          FROM unnest(CAST(:keywords AS text[]), :weights) AS asked(keyword, weight)) / weights_length DESC, id
                LIMIT :limit
                """.formatted(COLUMNS))
                        .bind("judge", judge)
                        .bindArray("keywords", String.class, keywords.weights().keySet())
                        .bindArray("weights", Double.class, keywords.weights().values())
                        .bind("now", now)
                        .bind("limit", limit),
                ItemRows::item);
    }

    /** Rows are written in the order of their ids, so that two requests with candidates in common cannot deadlock. */
    void save(List<StoredItem> items, Instant now) {
        List<String> written = sql.list(
                """
                INSERT INTO $schema.viewpoint_item AS item
                    (judge, id, title, link, viewpoint, weights, weights_length, keywords, queries, expires_at)
                SELECT judge, id, title, link, viewpoint, weights, weights_length, ARRAY(SELECT jsonb_object_keys(weights)),
                       ARRAY(SELECT jsonb_array_elements_text(analysis -> 'queries')), expires_at
                FROM $given ORDER BY id COLLATE "C"
                ON CONFLICT (judge, id) DO UPDATE
                SET (title, link, viewpoint, weights, weights_length, keywords, queries, expires_at) =
                    (excluded.title, excluded.link, excluded.viewpoint, excluded.weights, excluded.weights_length,
                     excluded.keywords, excluded.queries, excluded.expires_at)
                WHERE cardinality(excluded.queries) > 0 OR item.expires_at <= '%s'
                RETURNING id
                """.formatted(Values.storable(now).toInstant()),
                Given.rows(items)
                        .text("judge", item -> judge)
                        .text("id", StoredItem::id)
                        .text("title", StoredItem::title)
                        .text("link", StoredItem::link)
                        .real("viewpoint", item -> item.assessment().viewpoint())
                        .optional(
                                "weights",
                                "jsonb",
                                item -> Optional.of(
                                        Json.write(item.assessment().keywords().weights())))
                        .real(
                                "weights_length",
                                item -> item.assessment().keywords().length())
                        .optional(
                                "analysis", "jsonb", item -> Optional.of(Json.write(Map.of("queries", item.queries()))))
                        .optional("expires_at", "timestamptz", item -> timestamp(item.expiresAt())),
                row -> row.getString("id"));
        sql.update("DELETE FROM $schema.viewpoint_topic WHERE judge = :judge AND id = ANY (:ids)")
                .bind("judge", judge)
                .bindArray("ids", String.class, written)
                .execute();
    }

    static Optional<Instant> timestamp(Instant instant) {
        return Optional.of(Values.storable(instant).toInstant());
    }

    static StoredItem item(ResultSet row) throws SQLException {
        return new StoredItem(
                row.getString("id"),
                row.getString("title"),
                row.getString("link"),
                new Assessment(
                        new Keywords(Json.read(row.getString("weights"), Double.class)), row.getDouble("viewpoint")),
                List.of((String[]) row.getArray("queries").getArray()),
                Values.instant(row, "expires_at").orElseThrow());
    }
}
