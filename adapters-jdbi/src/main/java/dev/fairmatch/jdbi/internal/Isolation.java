package dev.fairmatch.jdbi.internal;

/** What a transaction's statements see. Always stated, since a host's pool may have any default. */
public enum Isolation {
    /** Each sees all that was committed before it began. */
    LATEST("READ COMMITTED"),
    /** The same, for statements whose plans are kept. One made while a table was small must not go on scanning it. */
    LATEST_BY_INDEX(
            "READ COMMITTED; SET LOCAL enable_seqscan = off; SET LOCAL jit = off; SET LOCAL plan_cache_mode = force_generic_plan"),
    /** All see what was committed before the first query. */
    SNAPSHOT("REPEATABLE READ"),
    READ_ONLY_SNAPSHOT("REPEATABLE READ, READ ONLY");

    final String sql;

    Isolation(String level) {
        this.sql = "SET TRANSACTION ISOLATION LEVEL " + level;
    }
}
