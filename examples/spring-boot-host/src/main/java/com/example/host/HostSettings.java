package com.example.host;

import java.time.LocalDate;
import java.time.ZoneId;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The properties under {@code host}. The zone decides the business date. */
@ConfigurationProperties("host")
record HostSettings(@DefaultValue("") String adminPassword, ZoneId zone, String matchCron, String tickCron) {
    static final int SHORTEST_PASSWORD = 12;

    HostSettings {
        // Not a constraint annotation, whose report would print the password.
        if (adminPassword.strip().length() < SHORTEST_PASSWORD) {
            throw new IllegalArgumentException(
                    "set HOST_ADMIN_PASSWORD to " + SHORTEST_PASSWORD + " characters or more");
        }
    }

    LocalDate today() {
        return LocalDate.now(zone);
    }
}
