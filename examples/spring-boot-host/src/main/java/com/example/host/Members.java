package com.example.host;

import dev.fairmatch.matching.Member;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The application's own table of members, which fairmatch only reads. */
@Repository
class Members {
    static final String LOGIN = "[a-z0-9._-]{1,64}";

    private final JdbcClient jdbc;

    record Credentials(String id, String passwordHash) {}

    Members(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** False if the login is taken. */
    boolean add(Member profile, String name, String login, String passwordHash) {
        return jdbc.sql("""
                        INSERT INTO members (id, login, password_hash, name, gender, seeks, born, ocean)
                        VALUES (:id, :login, :passwordHash, :name, :gender, :seeks, :born, :ocean)
                        ON CONFLICT (login) DO NOTHING
                        """)
                        .param("id", profile.id())
                        .param("login", login)
                        .param("passwordHash", passwordHash)
                        .param("name", name)
                        .param("gender", profile.gender().name())
                        .param("seeks", profile.seeks().orElseThrow().toString())
                        .param("born", profile.birthDate().orElseThrow())
                        .param("ocean", profile.traits().orElseThrow().toArray())
                        .update()
                == 1;
    }

    Optional<Credentials> credentialsOf(String login) {
        if (!login.matches(LOGIN)) {
            return Optional.empty();
        }
        return jdbc.sql("SELECT id, password_hash FROM members WHERE login = :login AND closed_at IS NULL")
                .param("login", login)
                .query(Credentials.class)
                .optional();
    }

    String nameOf(String id) {
        return jdbc.sql("SELECT name FROM members WHERE id = :id")
                .param("id", id)
                .query(String.class)
                .single();
    }
}
