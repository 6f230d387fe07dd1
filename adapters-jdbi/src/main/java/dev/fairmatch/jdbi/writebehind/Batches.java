package dev.fairmatch.jdbi.writebehind;

import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.internal.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Writes batches: again for as long as the database is away, and in halves to find the changes that it rejects. */
final class Batches<K, V> {
    private static final Logger LOG = LoggerFactory.getLogger(WriteBehind.class);

    /** Classes of SQL state: a lost connection, a lost race, a lack of resources, a lock time-out, a shutdown, a failover. */
    private static final Pattern PASSING = Pattern.compile("(08|40|53|55|57|58).*|25006");

    /** One value's fault: its form, a constraint, its size, or a trigger's objection. */
    private static final Pattern OF_A_VALUE = Pattern.compile("(21|22|23|54|P0).*");

    private static final long MAX_PAUSE_MILLIS = 2000;

    private final DataSource dataSource;
    private final RowWriter<K, V> writer;

    /** Hears each change's fate. */
    interface Fates<K, V> {
        void stored(List<Change<K, V>> changes, Set<K> superseded);

        void rejected(Change<K, V> change, RuntimeException cause);
    }

    Batches(DataSource dataSource, RowWriter<K, V> writer) {
        this.dataSource = dataSource;
        this.writer = writer;
    }

    /** Gives up only when interrupted. */
    void write(List<Change<K, V>> changes, Fates<K, V> fates) throws InterruptedException {
        for (long pause = 10; ; pause = Math.min(MAX_PAUSE_MILLIS, 2 * pause)) {
            Set<K> superseded;
            try {
                superseded = Objects.requireNonNull(
                        connected(connection -> writer.write(connection, changes)), "the writer returned null");
            } catch (RuntimeException e) {
                String state = stateOf(e);
                if (PASSING.matcher(state).matches()) {
                    LOG.atLevel(pause == 10 ? Level.WARN : Level.DEBUG)
                            .log("Write-behind cannot write, with the SQL state '{}', and will keep trying", state);
                    Thread.sleep(pause);
                    continue;
                }
                if (changes.size() > 1 && OF_A_VALUE.matcher(state).matches()) {
                    write(changes.subList(0, changes.size() / 2), fates);
                    write(changes.subList(changes.size() / 2, changes.size()), fates);
                } else {
                    changes.forEach(change -> fates.rejected(change, e));
                }
                return;
            }
            fates.stored(changes, superseded);
            return;
        }
    }

    /** A pool that has no connection to give names no state. Any other failure without one is taken for a value's fault. */
    private static String stateOf(RuntimeException e) {
        String otherwise =
                e.getCause() instanceof SQLTransientException || e.getCause() instanceof SQLRecoverableException
                        ? "08"
                        : "22";
        return e instanceof DatabaseException failure ? failure.sqlState().orElse(otherwise) : otherwise;
    }

    Optional<V> read(K key) {
        return connected(connection -> writer.read(connection, key));
    }

    private <T> T connected(Sql.Jdbc<Connection, T> work) {
        try (Connection connection = dataSource.getConnection()) {
            boolean wasOn = connection.getAutoCommit();
            connection.setAutoCommit(true);
            try {
                T result = work.apply(connection);
                if (!connection.getAutoCommit()) {
                    connection.commit();
                }
                return result;
            } finally {
                if (!connection.isClosed() && !connection.getAutoCommit()) {
                    connection.rollback();
                }
                if (!connection.isClosed()) {
                    connection.setAutoCommit(wasOn);
                }
            }
        } catch (SQLException e) {
            throw new DatabaseException(e);
        }
    }
}
