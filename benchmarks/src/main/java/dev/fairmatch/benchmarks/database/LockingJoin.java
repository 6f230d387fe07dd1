package dev.fairmatch.benchmarks.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * The peer: one transaction for each join, which locks the oldest party with a free seat. It keeps no events or request ids,
 * and takes no lock when there is no seat, so it does less than we do.
 */
final class LockingJoin {
    private final Server server;

    LockingJoin(Server server) {
        this.server = server;
        server.jdbc().execute("""
                CREATE TABLE bench_parties.peer_party (id bigserial PRIMARY KEY, service text, free integer);
                CREATE INDEX ON bench_parties.peer_party (service, id) WHERE free > 0;
                CREATE TABLE bench_parties.peer_place (service text, person text, party bigint, number bigserial, PRIMARY KEY (service, person));
                CREATE INDEX ON bench_parties.peer_place (service, number) WHERE party IS NULL
                """);
    }

    void open(String service, int parties, int seats) {
        server.jdbc()
                .update(
                        "INSERT INTO bench_parties.peer_party (service, free) SELECT ?, ? FROM generate_series(1, ?)",
                        service,
                        seats,
                        parties);
        // Without statistics, it would sort all parties for each join.
        server.jdbc().execute("VACUUM ANALYZE bench_parties.peer_party");
    }

    void join(String service, String person) {
        try (Connection connection = server.pool().getConnection();
                PreparedStatement find = connection.prepareStatement(
                        "SELECT id FROM bench_parties.peer_party WHERE service = ? AND free > 0 ORDER BY id LIMIT 1 FOR UPDATE");
                PreparedStatement take = connection.prepareStatement("""
                        WITH seat AS (UPDATE bench_parties.peer_party SET free = free - 1 WHERE id = ? RETURNING id)
                        INSERT INTO bench_parties.peer_place (service, person, party) VALUES (?, ?, (SELECT id FROM seat))
                        """)) {
            connection.setAutoCommit(false);
            find.setString(1, service);
            try (ResultSet party = find.executeQuery()) {
                take.setLong(1, party.next() ? party.getLong(1) : 0);
            }
            take.setString(2, service);
            take.setString(3, person);
            take.execute();
            connection.commit();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
