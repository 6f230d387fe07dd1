package dev.fairmatch.benchmarks.database;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** The floor for a run's input and output: members out and a day's pairs in, as bytes that nobody makes or reads. */
final class BareCopy {
    private static final String PAIR_COLUMNS = "day, a, a_place, b, b_place, slot, score";

    private final Server server;
    private final String schema;
    private final byte[] pairs;

    BareCopy(Server server, String schema) throws SQLException, IOException {
        this.server = server;
        this.schema = schema;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Connection connection = server.pool().getConnection()) {
            api(connection).copyOut("COPY " + schema + ".pair (" + PAIR_COLUMNS + ") TO STDOUT (FORMAT binary)", bytes);
        }
        this.pairs = bytes.toByteArray();
    }

    void run() throws SQLException, IOException {
        try (Connection connection = server.pool().getConnection()) {
            api(connection)
                    .copyOut("COPY " + schema + ".member TO STDOUT (FORMAT binary)", OutputStream.nullOutputStream());
            api(connection)
                    .copyIn(
                            "COPY " + schema + ".pair (" + PAIR_COLUMNS + ") FROM STDIN (FORMAT binary)",
                            new ByteArrayInputStream(pairs));
        }
    }

    private static CopyManager api(Connection connection) throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }
}
