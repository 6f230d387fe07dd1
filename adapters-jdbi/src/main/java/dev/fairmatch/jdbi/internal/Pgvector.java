package dev.fairmatch.jdbi.internal;

import java.util.Optional;

/** Finds the pgvector extension. One before 0.8 counts as absent, since it cannot scan on past rows that a filter drops. */
public final class Pgvector {
    private Pgvector() {}

    /** The quoted name of the schema that it is installed in. */
    public static Optional<String> schema(Sql sql) {
        return sql.query("""
                SELECT CAST(CAST(extnamespace AS regnamespace) AS text) FROM pg_extension
                WHERE extname = 'vector' AND extversion !~ '^0[.][0-7][.]'
                """).mapTo(String.class).findOne();
    }

    /** The same, after installing it if the server has it. Takes the lock on changes to the schema. */
    public static Optional<String> install(Sql sql) {
        sql.lock("migration");
        boolean available = sql.query("""
                SELECT EXISTS (SELECT FROM pg_available_extensions
                               WHERE name = 'vector' AND coalesce(installed_version, default_version) !~ '^0[.][0-7][.]')
                """).mapTo(Boolean.class).one();
        if (available) {
            sql.execute("CREATE EXTENSION IF NOT EXISTS vector");
        }
        return schema(sql);
    }
}
