package com.example.host;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;

/** A throwaway PostgreSQL on loopback, whose password only this process knows. */
@TestConfiguration(proxyBeanMethods = false)
class EmbeddedDatabase {
    private static final String USER = "postgres";

    private final String password = UUID.randomUUID().toString();

    @Bean
    EmbeddedPostgres server() throws IOException {
        Path passwordFile = Files.writeString(Files.createTempFile(null, null), password);
        try {
            return EmbeddedPostgres.builder()
                    // Spring stops it, after the schedule and the pool.
                    .setRegisterShutdownHook(false)
                    .setPGStartupWait(Duration.ofMinutes(1))
                    // These reach initdb as options, whatever the method's name says.
                    .setLocaleConfig("locale", "C")
                    .setLocaleConfig("auth", "scram-sha-256")
                    .setLocaleConfig("pwfile", passwordFile.toString())
                    .setConnectConfig("password", password)
                    .start();
        } finally {
            Files.delete(passwordFile);
        }
    }

    @Bean
    JdbcConnectionDetails connectionDetails(EmbeddedPostgres server) {
        return new JdbcConnectionDetails() {
            @Override
            public String getJdbcUrl() {
                return server.getJdbcUrl(USER, "postgres");
            }

            @Override
            public String getUsername() {
                return USER;
            }

            @Override
            public String getPassword() {
                return password;
            }
        };
    }
}
