package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Sql;
import java.util.List;

/**
 * Erases members, and keeps them erased. Every write that names a member first shares one lock and then checks for an
 * erasure. Erasing takes that lock alone, so it either sees such a write or is seen by it.
 */
public final class Erasure {
    private static final String LOCK = "members";
    private static final String EVERY_DAY = "day = ANY (ARRAY(SELECT DISTINCT day FROM $schema.run))";

    private Erasure() {}

    static void holdOff(Sql sql) {
        sql.shareLock(LOCK);
    }

    /** Waits for all who write about members, and keeps them out. */
    static void excludeWriters(Sql sql) {
        sql.lockPolitely(LOCK);
    }

    /** The condition that an id has not been erased. */
    static String spared(String id) {
        return "NOT EXISTS (SELECT FROM $schema.erasure WHERE id_hash = " + hash(id) + ")";
    }

    /** Rises with every erasure. */
    static long latest(Sql sql) {
        return sql.query("SELECT coalesce(max(number), 0) FROM $schema.erasure")
                .mapTo(Long.class)
                .one();
    }

    public static void erase(Sql sql, String memberId) {
        excludeWriters(sql);
        for (String statement : List.of(
                "INSERT INTO $schema.erasure (id_hash) VALUES (" + hash(":id") + ") ON CONFLICT DO NOTHING",
                "DELETE FROM $schema.member WHERE id = :id",
                "DELETE FROM $schema.block WHERE member_id = :id OR blocked_id = :id",
                "DELETE FROM $schema.pair WHERE a = :id AND " + EVERY_DAY,
                "DELETE FROM $schema.pair WHERE b = :id AND " + EVERY_DAY,
                "DELETE FROM $schema.imported_pair WHERE a = :id OR b = :id",
                "DELETE FROM $schema.last_introduction WHERE member_id = :id",
                "UPDATE $schema.run SET faults = faults - CAST(:id AS text) WHERE jsonb_exists(faults, :id)")) {
            sql.update(statement).bind("id", memberId).execute();
        }
    }

    private static String hash(String id) {
        return "sha256(convert_to(" + id + ", 'UTF8'))";
    }
}
