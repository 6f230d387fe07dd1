package dev.fairmatch.jdbi.internal.viewpoint;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.viewpoint.Recommendation;
import dev.fairmatch.viewpoint.store.StoredResult;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One content's row of {@code viewpoint_result}. */
record ResultRows(Sql sql, String settings, String id) {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    Optional<StoredResult> find(Instant now) {
        return sql.query("""
                SELECT viewpoint, ranking, expires_at FROM $schema.viewpoint_result
                WHERE settings = :settings AND id = :id AND expires_at > :now
                """)
                .bind("settings", settings)
                .bind("id", id)
                .bind("now", now)
                .map((row, context) -> new StoredResult(
                        row.getDouble("viewpoint"),
                        ranking(row.getString("ranking")),
                        Values.instant(row, "expires_at").orElseThrow()))
                .findOne();
    }

    void save(StoredResult result) {
        sql.update("""
                INSERT INTO $schema.viewpoint_result (settings, id, viewpoint, ranking, expires_at)
                VALUES (:settings, :id, :viewpoint, CAST(:ranking AS json), :expiry)
                ON CONFLICT (settings, id) DO UPDATE
                SET viewpoint = excluded.viewpoint, ranking = excluded.ranking, expires_at = excluded.expires_at
                """)
                .bind("settings", settings)
                .bind("id", id)
                .bind("viewpoint", result.viewpoint())
                .bind("ranking", MAPPER.valueToTree(result.ranking()).toString())
                .bind("expiry", result.expiresAt())
                .execute();
    }

    private static List<Recommendation> ranking(String json) {
        try {
            return List.of(MAPPER.readValue(json, Recommendation[].class));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
