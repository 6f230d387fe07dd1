package dev.fairmatch.jdbi;

import java.sql.SQLException;
import java.util.Optional;

/**
 * The database could not be reached, refused a statement, or has the wrong schema. The call changed nothing, unless the
 * connection was lost while committing. Then it happened whole or not at all, and repeating it is safe.
 */
public final class DatabaseException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DatabaseException(String message) {
        super(message);
    }

    public DatabaseException(SQLException cause) {
        super(cause.getMessage(), cause);
    }

    /** PostgreSQL's five-character code for the failure, if there is one. */
    public Optional<String> sqlState() {
        return getCause() instanceof SQLException cause ? Optional.ofNullable(cause.getSQLState()) : Optional.empty();
    }
}
