package com.example.host;

import java.util.UUID;
import org.springframework.boot.SpringApplication;

/** What {@code ./run} starts: the application on an embedded database. */
public final class TrialApplication {
    private TrialApplication() {}

    public static void main(String[] args) {
        boolean hasPassword = System.getenv("HOST_ADMIN_PASSWORD") != null;
        String password = UUID.randomUUID().toString();
        if (!hasPassword) {
            System.setProperty("host.admin-password", password);
        }
        SpringApplication.from(HostApplication::main)
                .with(EmbeddedDatabase.class)
                .run(args);
        if (!hasPassword) {
            System.out.println("\nFor this run only:  export HOST_ADMIN_PASSWORD=" + password);
        }
    }
}
