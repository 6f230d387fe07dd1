package dev.fairmatch.jdbi.internal;

import dev.fairmatch.jdbi.DatabaseException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;

/** A transaction of the host's, which we never commit or roll back. A savepoint keeps our failures from spoiling it. */
public final class JoinedTransaction implements Transactions {
    private final Connection connection;
    private final Jdbi jdbi;
    private final Schema schema;

    public JoinedTransaction(Connection connection, Schema schema) {
        this.connection = Objects.requireNonNull(connection, "connection must not be null");
        this.jdbi = Sql.configured(Jdbi.create(connection));
        this.schema = schema;
    }

    @Override
    public <T> T run(Isolation isolation, Function<Sql, T> work) {
        if (isolation == Isolation.SNAPSHOT) {
            throw new IllegalStateException("a tick needs a transaction of its own, and cannot join the host's");
        }
        try {
            // A deadlock or a serialization failure is the whole transaction's, and only the host can repeat that.
            return Failures.retrying(
                    Set.of(Failures.DUPLICATE_KEY), jdbi, handle -> once(new Sql(handle, schema), work));
        } catch (DatabaseException e) {
            // A key that stays in the way and cannot be read is newer than the host's snapshot.
            throw e.sqlState().equals(Optional.of(Failures.DUPLICATE_KEY))
                    ? new DatabaseException(new SQLException(
                            "a concurrent write is newer than this transaction's snapshot; repeat the transaction",
                            Failures.SERIALIZATION_FAILURE,
                            e))
                    : e;
        }
    }

    private <T> T once(Sql sql, Function<Sql, T> work) throws SQLException {
        if (connection.getAutoCommit()) {
            throw new IllegalStateException("the connection has autocommit on, so there is no transaction to join");
        }
        Savepoint before = connection.setSavepoint();
        try {
            T result = work.apply(sql);
            connection.releaseSavepoint(before);
            return result;
        } catch (RuntimeException | Error e) {
            try {
                connection.rollback(before);
                connection.releaseSavepoint(before);
            } catch (SQLException lost) {
                e.addSuppressed(lost);
            }
            throw e;
        }
    }
}
