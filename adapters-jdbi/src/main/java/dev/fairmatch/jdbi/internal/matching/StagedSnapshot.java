package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Json;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * The frozen snapshot's row, and the writing and reading of its chunks.
 *
 * @param fingerprint empty until the manager has prepared the run
 * @param isLoadable false once an erasure has removed the chunks
 */
record StagedSnapshot(
        long id, LocalDate date, String rules, int partitions, Optional<String> fingerprint, boolean isLoadable) {

    /** The condition that nothing has been published since a row of {@code staging} was read. */
    static final String IS_CURRENT =
            "staging.publication = (SELECT coalesce(max(run.publication), 0) FROM $schema.run)";

    /** A snapshot, with what it holds. */
    record Loaded(StagedSnapshot snapshot, RunInput input) {}

    /** The one from which a run may still be published. */
    static Optional<StagedSnapshot> current(Sql sql) {
        return Sql.list(
                        sql.query("""
                                SELECT id, day, rules, partitions, fingerprint, frozen_at IS NOT NULL AS is_loadable
                                FROM $schema.staging WHERE %s
                                """.formatted(IS_CURRENT)),
                        row -> new StagedSnapshot(
                                row.getLong("id"),
                                Values.date(row, "day"),
                                row.getString("rules"),
                                row.getInt("partitions"),
                                Optional.ofNullable(row.getString("fingerprint")),
                                row.getBoolean("is_loadable")))
                .stream()
                .findFirst();
    }

    /** Comes before {@link #write}. An erasure then either precedes the snapshot or finds it, and managers take turns. */
    static void lock(Sql sql) {
        Erasure.holdOff(sql);
        sql.lock("staging");
    }

    /** Replaces whatever is staged. Those who were erased since the input was read are left out. */
    static Loaded write(Sql sql, RunInput read, LocalDate date, String rules, int partitions) {
        RunInput input = withoutErased(sql, read);
        RunInput.Basis basis = input.basis();
        // Not from a sequence, which a crash would reset while workers remember the old snapshot.
        long id = UUID.randomUUID().getMostSignificantBits() >>> 1;
        dropAny(sql);
        sql.update("""
                INSERT INTO $schema.staging (id, day, rules, partitions, publication, erasure, inactive, faulty, faults)
                VALUES (:id, :date, :rules, :partitions, :publication, :erasure, :inactive, :faulty, CAST(:faults AS jsonb))
                """)
                .bind("id", id)
                .bind("date", date)
                .bind("rules", rules)
                .bind("partitions", partitions)
                .bind("publication", basis.publication())
                .bind("erasure", basis.erasure())
                .bind("inactive", basis.inactive())
                .bind("faulty", basis.faults().count())
                .bind("faults", Json.write(basis.faults().columns()))
                .execute();
        new StagedPartitions(sql, id).create(partitions);
        ChunkWriter.write(
                input.market(),
                chunk -> sql.update("INSERT INTO $schema.staged_chunk (staging_id, content) VALUES (:id, :content)")
                        .bind("id", id)
                        .bind("content", chunk)
                        .execute());
        sql.execute("UPDATE $schema.staging SET frozen_at = clock_timestamp()");
        return new Loaded(new StagedSnapshot(id, date, rules, partitions, Optional.empty(), true), input);
    }

    static void dropStale(Sql sql) {
        sql.execute("""
                DELETE FROM $schema.staging WHERE NOT %s;
                DELETE FROM $schema.staged_channel_message WHERE region NOT IN (SELECT CAST(id AS text) FROM $schema.staging)
                """.formatted(IS_CURRENT));
    }

    /** Waits for a snapshot that is being written, which may have been read before the caller's changes. */
    static void dropAny(Sql sql) {
        lock(sql);
        sql.execute("DELETE FROM $schema.staging");
        dropStale(sql);
    }

    /** Empty if it has gone, or lost its chunks. The transaction must read from one snapshot. */
    Optional<Loaded> load(Sql sql) {
        return Sql.list(
                        sql.query("""
                                SELECT faulty, faults, inactive, publication, erasure FROM $schema.staging
                                WHERE id = :id AND frozen_at IS NOT NULL
                                """).bind("id", id),
                        row -> new RunInput.Basis(
                                new Faults(row.getInt("faulty"), Json.read(row.getString("faults"), String.class)),
                                row.getInt("inactive"),
                                row.getLong("publication"),
                                row.getLong("erasure")))
                .stream()
                .findFirst()
                .map(basis -> {
                    ChunkReader reader = new ChunkReader();
                    sql.copyOut(
                            "SELECT content FROM $schema.staged_chunk WHERE staging_id = " + id,
                            row -> reader.read(row.bytes()));
                    return new Loaded(this, new RunInput(reader.market(), basis));
                });
    }

    /** Sets the fingerprint that workers must have. False if another manager has set another. */
    boolean seal(Sql sql, String ours) {
        return sql.query("""
                        UPDATE $schema.staging SET fingerprint = coalesce(fingerprint, :ours) WHERE id = :id RETURNING fingerprint
                        """).bind("ours", ours).bind("id", id).mapTo(String.class).list().stream()
                .allMatch(ours::equals);
    }

    void drop(Sql sql) {
        sql.update("DELETE FROM $schema.staging WHERE id = :id").bind("id", id).execute();
        dropStale(sql);
    }

    private static RunInput withoutErased(Sql sql, RunInput input) {
        Set<ByteBuffer> hashes = Set.copyOf(Sql.list(
                sql.query("SELECT id_hash FROM $schema.erasure WHERE number > :seen")
                        .bind("seen", input.basis().erasure()),
                row -> ByteBuffer.wrap(row.getBytes("id_hash"))));
        if (hashes.isEmpty()) {
            return input;
        }
        try {
            MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
            return input.without(
                    id -> hashes.contains(ByteBuffer.wrap(sha256.digest(id.getBytes(StandardCharsets.UTF_8)))),
                    Erasure.latest(sql));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
