package dev.fairmatch.benchmarks.database;

import dev.fairmatch.benchmarks.Race;
import dev.fairmatch.jdbi.writebehind.RowWriter;
import dev.fairmatch.jdbi.writebehind.VersionedUpsert;
import dev.fairmatch.jdbi.writebehind.WriteBehind;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/** Write-behind beside one statement for each update, on one pool. Every writer waits for its commit. */
final class Updates {
    private static final int KEYS = 100_000;

    private final Server server;
    private final AtomicLong versions = new AtomicLong();

    Updates(Server server) {
        this.server = server;
    }

    void besideStatements() throws Exception {
        server.fresh("bench_updates");
        server.jdbc().execute("""
                CREATE TABLE bench_updates.stock (id integer PRIMARY KEY, count integer, version bigint NOT NULL, deleted boolean NOT NULL);
                INSERT INTO bench_updates.stock SELECT id, 0, 0, false FROM generate_series(0, %s) AS id
                """.formatted(KEYS));
        server.tidy();
        RowWriter<Integer, Integer> rows = new VersionedUpsert<>(
                "bench_updates.stock", Map.of("id", id -> id), Map.of("count", count -> count), row -> row.getInt(1));
        try (WriteBehind<Integer, Integer> stock =
                WriteBehind.builder(server.pool(), rows).build()) {
            for (int writers : new int[] {256, 1}) {
                int updates = writers == 1 ? 3000 : 40_000;
                new Race(updates + " updates of random keys from " + writers + " writers")
                        .add(
                                "write-behind",
                                round -> Clients.run(
                                        writers,
                                        updates,
                                        number -> stock.put(anyKey(), number, versions.incrementAndGet())
                                                .join()))
                        .add("a statement each", round -> Clients.run(writers, updates, this::upsert))
                        .run(3, 5);
            }
        }
    }

    private void upsert(int count) {
        try (Connection connection = server.pool().getConnection();
                PreparedStatement statement = connection.prepareStatement("""
                        INSERT INTO bench_updates.stock AS stored (id, count, version, deleted) SELECT ?, ?, ?, false
                        ON CONFLICT (id) DO UPDATE SET count = excluded.count, version = excluded.version, deleted = false
                        WHERE stored.version <= excluded.version
                        """)) {
            statement.setInt(1, anyKey());
            statement.setInt(2, count);
            statement.setLong(3, versions.incrementAndGet());
            statement.execute();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static int anyKey() {
        return ThreadLocalRandom.current().nextInt(KEYS);
    }
}
