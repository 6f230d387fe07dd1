package dev.fairmatch.jdbi.internal;

import dev.fairmatch.jdbi.DatabaseException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;

/** Transactions that we begin and commit, each on a connection borrowed for it. */
public final class OwnTransactions implements Transactions {
    private static final Set<String> RACES =
            Set.of(Failures.DUPLICATE_KEY, Failures.SERIALIZATION_FAILURE, Failures.DEADLOCK);

    private final DataSource dataSource;
    private final Jdbi jdbi;
    private final Schema schema;

    public OwnTransactions(DataSource dataSource, Schema schema) {
        this.dataSource = dataSource;
        this.jdbi = Sql.configured(Jdbi.create(dataSource));
        this.schema = schema;
    }

    public DataSource dataSource() {
        return dataSource;
    }

    public Schema schema() {
        return schema;
    }

    @Override
    public <T> T run(Isolation isolation, Function<Sql, T> work) {
        // A reader may have handed rows to the host already, so it is never run twice.
        Set<String> retried = isolation == Isolation.READ_ONLY_SNAPSHOT ? Set.of() : RACES;
        return Failures.retrying(retried, jdbi, handle -> once(handle, isolation, work));
    }

    @Override
    public <T> T query(Function<Sql, T> work) {
        return Failures.retrying(
                Set.of(),
                jdbi,
                handle -> handle.getConnection().getAutoCommit()
                        ? work.apply(new Sql(handle, schema))
                        : once(handle, Isolation.READ_ONLY_SNAPSHOT, work));
    }

    /** Runs one query in one round trip, with no transaction around it and no Jdbi: for what is read all day. */
    public <T> T lookUp(Sql.Jdbc<Connection, T> query) {
        try (Connection connection = dataSource.getConnection()) {
            boolean opensTransaction = !connection.getAutoCommit() && isIdle(connection);
            try {
                return query.apply(connection);
            } finally {
                if (opensTransaction && !connection.isClosed()) {
                    connection.rollback();
                }
            }
        } catch (SQLException e) {
            throw new DatabaseException(e);
        }
    }

    /** Not Jdbi's inTransaction, which never commits on a connection that came with autocommit off. */
    private <T> T once(Handle handle, Isolation isolation, Function<Sql, T> work) throws SQLException {
        Sql sql = new Sql(handle, schema);
        if (!isIdle(handle.getConnection())) {
            endInheritedTransaction(handle);
        }
        handle.begin();
        try {
            sql.execute(isolation.sql);
            T result = work.apply(sql);
            handle.commit();
            return result;
        } catch (RuntimeException | Error e) {
            try {
                handle.rollback();
            } catch (RuntimeException lost) {
                e.addSuppressed(lost);
            }
            throw e;
        }
    }

    /** A pool's set-up statements may leave one open. But a host's own writes are not ours to commit. */
    private static void endInheritedTransaction(Handle handle) {
        if (handle.createQuery("SELECT pg_current_xact_id_if_assigned() IS NOT NULL")
                .mapTo(Boolean.class)
                .one()) {
            throw new IllegalStateException("the DataSource gave a connection that holds uncommitted writes; "
                    + "give fairmatch the pool itself, and pass a connection to join its transaction");
        }
        handle.commit();
    }

    private static boolean isIdle(Connection connection) throws SQLException {
        return connection.unwrap(BaseConnection.class).getTransactionState() == TransactionState.IDLE;
    }
}
