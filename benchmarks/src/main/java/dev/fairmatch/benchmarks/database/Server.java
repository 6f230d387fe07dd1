package dev.fairmatch.benchmarks.database;

import dev.fairmatch.jdbi.Database;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** The PostgreSQL under test. */
record Server(DataSource pool) {
    Database fresh(String schema) {
        jdbc().execute("DROP SCHEMA IF EXISTS " + schema + " CASCADE");
        Database database = Database.on(pool).inSchema(schema);
        database.migrate();
        return database;
    }

    /** Does now what the server would otherwise do in the middle of a timing. */
    void tidy() {
        jdbc().execute("VACUUM ANALYZE");
        jdbc().execute("CHECKPOINT");
    }

    JdbcTemplate jdbc() {
        return new JdbcTemplate(pool);
    }
}
