package dev.fairmatch.jdbi.internal;

import dev.fairmatch.jdbi.DatabaseException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.TemplateEngine;
import org.jdbi.v3.core.statement.Update;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyOut;

/** The statements of one transaction. In their text, {@code $schema} stands for the schema's name. */
public final class Sql {
    private final Handle handle;
    private final Schema schema;

    /** A function that may use JDBC. */
    @FunctionalInterface
    public interface Jdbc<A, R> {
        R apply(A argument) throws SQLException;
    }

    Sql(Handle handle, Schema schema) {
        this.handle = handle;
        this.schema = schema;
    }

    static Jdbi configured(Jdbi jdbi) {
        return ExactArguments.addTo(jdbi).setTemplateEngine(TemplateEngine.NOP);
    }

    public Query query(String sql) {
        return handle.createQuery(schema.fillIn(sql));
    }

    public Update update(String sql) {
        return handle.createUpdate(schema.fillIn(sql));
    }

    /** Runs a statement for each batch of rows, which it reads as {@code $given}. Returns how many rows it changed. */
    public long update(String sql, Given<?> given) {
        long changed = 0;
        for (Map<String, Argument> batch : given.batches()) {
            changed += update(given.fillIn(sql)).bindMap(batch).execute();
        }
        return changed;
    }

    /** Runs a query for each batch of rows, which it reads as {@code $given}. */
    public <T> List<T> list(String sql, Given<?> given, Jdbc<ResultSet, T> mapper) {
        List<T> rows = new ArrayList<>();
        for (Map<String, Argument> batch : given.batches()) {
            rows.addAll(list(query(given.fillIn(sql)).bindMap(batch), mapper));
        }
        return rows;
    }

    public static <T> List<T> list(Query query, Jdbc<ResultSet, T> mapper) {
        return query.map((row, context) -> mapper.apply(row)).list();
    }

    public static void forEach(Query query, RowCallback action) {
        query.scanResultSet((rows, context) -> {
            try (context) {
                for (ResultSet row = rows.get(); row.next(); ) {
                    action.accept(row);
                }
                return true;
            }
        });
    }

    /** Takes in one row. */
    @FunctionalInterface
    public interface RowCallback {
        void accept(ResultSet row) throws SQLException;
    }

    /** Runs statements that have no parameters, in one round trip. */
    public void execute(String sql) {
        jdbc(connection -> {
            try (java.sql.Statement statement = connection.createStatement()) {
                return statement.execute(schema.fillIn(sql));
            }
        });
    }

    /** Waits for a named lock, which is held to the end of the transaction. */
    public void lock(String name) {
        execute("SELECT pg_advisory_xact_lock(" + lockKey(name) + ")");
    }

    /** As {@link #lock}, but any number may share it. */
    public void shareLock(String name) {
        execute("SELECT pg_advisory_xact_lock_shared(" + lockKey(name) + ")");
    }

    /**
     * As {@link #lock}, for up to ten minutes. Whoever waits for a lock holds up all who come after, so this waits only for
     * moments at a time, and lets them pass in between.
     */
    public void lockPolitely(String name) {
        execute("""
                DO $$
                DECLARE usual text := current_setting('lock_timeout');
                BEGIN
                    FOR attempt IN 1..1200 LOOP
                        BEGIN
                            SET LOCAL lock_timeout = '100ms';
                            PERFORM pg_advisory_xact_lock(%s);
                            PERFORM set_config('lock_timeout', usual, true);
                            RETURN;
                        EXCEPTION WHEN lock_not_available THEN
                            PERFORM pg_sleep(0.4);
                        END;
                    END LOOP;
                    RAISE lock_not_available USING MESSAGE = 'another transaction has been writing for ten minutes';
                END $$
                """.formatted(lockKey(name)));
    }

    /** COPY takes no parameters, so its queries read values as {@code current_setting('fairmatch.' || name)}. */
    public void set(String name, String value) {
        query("SELECT set_config(:name, :value, true)")
                .bind("name", "fairmatch." + name)
                .bind("value", value)
                .mapTo(String.class)
                .one();
    }

    /** Streams a query's rows. The server works on while we read, which it does not for a cursor. */
    public void copyOut(String query, Consumer<BinaryRow> action) {
        jdbc(connection -> {
            CopyOut copy = connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyOut(schema.fillIn("COPY (" + query + ") TO STDOUT (FORMAT binary)"));
            try {
                BinaryRow row = new BinaryRow();
                for (byte[] message = copy.readFromCopy(); message != null; message = copy.readFromCopy()) {
                    if (row.load(message)) {
                        action.accept(row);
                    }
                }
            } finally {
                // The connection takes no other statement, not even a rollback, until the rest is read.
                while (copy.isActive()) {
                    copy.readFromCopy();
                }
            }
            return true;
        });
    }

    /** Streams rows into a table, which is named with its columns. */
    public void copyIn(String table, Consumer<BinaryRows> rows) {
        jdbc(connection -> {
            CopyIn copy = connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn(schema.fillIn("COPY " + table + " FROM STDIN (FORMAT binary)"));
            try {
                BinaryRows out = new BinaryRows(copy);
                rows.accept(out);
                out.end();
                return copy.endCopy();
            } finally {
                if (copy.isActive()) {
                    copy.cancelCopy();
                }
            }
        });
    }

    public <T> T jdbc(Jdbc<Connection, T> work) {
        try {
            return work.apply(handle.getConnection());
        } catch (SQLException e) {
            throw new DatabaseException(e);
        }
    }

    /** Names are our own words. */
    private static String lockKey(String name) {
        return "hashtextextended('fairmatch $schema " + name + "', 0)";
    }
}
