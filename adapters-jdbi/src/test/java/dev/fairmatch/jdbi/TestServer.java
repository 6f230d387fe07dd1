package dev.fairmatch.jdbi;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Consumer;
import javax.sql.DataSource;

/** The tests' PostgreSQL: the server that FAIRMATCH_TEST_DATABASE_URL names, or else an embedded one. */
public final class TestServer {
    public static final String URL =
            Optional.ofNullable(System.getenv("FAIRMATCH_TEST_DATABASE_URL")).orElseGet(TestServer::startEmbedded);
    public static final DataSource POOL = pool(config -> {});

    private TestServer() {}

    static HikariDataSource pool(Consumer<HikariConfig> settings) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(URL);
        config.setMinimumIdle(1);
        settings.accept(config);
        return new HikariDataSource(config);
    }

    /** It stops with the JVM. */
    private static String startEmbedded() {
        try {
            return EmbeddedPostgres.start().getJdbcUrl("postgres", "postgres");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
