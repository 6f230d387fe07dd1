package dev.fairmatch.jdbi.internal;

import dev.fairmatch.jdbi.DatabaseException;
import java.sql.SQLException;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Sorts the database's failures into those that another attempt may avoid, and the rest. */
final class Failures {
    /** A rival inserted the row first. The next attempt will find it. */
    static final String DUPLICATE_KEY = "23505";

    static final String SERIALIZATION_FAILURE = "40001";
    static final String DEADLOCK = "40P01";

    private static final int MAX_ATTEMPTS = 10;

    private Failures() {}

    /** Each attempt gets a handle of its own. */
    static <T> T retrying(Set<String> states, Jdbi jdbi, Sql.Jdbc<Handle, T> attempt) {
        for (int attempts = 1; ; attempts++) {
            try {
                return Nesting.refusedDuring(() -> {
                    try (Handle handle = jdbi.open()) {
                        return attempt.apply(handle);
                    } catch (SQLException e) {
                        throw new DatabaseException(e);
                    }
                });
            } catch (JdbiException | DatabaseException e) {
                DatabaseException failure = plain(e);
                if (attempts == MAX_ATTEMPTS
                        || !states.contains(failure.sqlState().orElse(""))) {
                    throw failure;
                }
            }
        }
    }

    /** Drops Jdbi's own message, which lists the bound values and so may hold a member's traits. */
    private static DatabaseException plain(RuntimeException e) {
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (cause instanceof DatabaseException failure) {
                return failure;
            }
            if (cause instanceof SQLException failure) {
                return new DatabaseException(failure);
            }
        }
        throw e;
    }
}
