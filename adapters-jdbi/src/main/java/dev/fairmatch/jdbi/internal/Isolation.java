package dev.fairmatch.jdbi.internal;

/** What a transaction's statements see. Always stated, since a host's pool may have any default. */
public enum Isolation {
    /** Each sees all that was committed before it began. */
    LATEST("READ COMMITTED"),
    /** All see what was committed before the first query. */
    SNAPSHOT("REPEATABLE READ"),
    READ_ONLY_SNAPSHOT("REPEATABLE READ, READ ONLY");

    final String sql;

    Isolation(String level) {
        this.sql = "SET TRANSACTION ISOLATION LEVEL " + level;
    }
}
