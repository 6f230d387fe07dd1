package dev.fairmatch.cli.database;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.jdbi.DatabaseException;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** An embedded PostgreSQL whose data outlives it. Commands on one folder take turns, and other users cannot connect. */
public final class DataDirectory implements AutoCloseable {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

    private final FileChannel lock;
    private final String password;
    private final EmbeddedPostgres server;

    public DataDirectory(Path folder, Consumer<String> notes) {
        Path home = folder.toAbsolutePath().normalize();
        // The server's start script puts the path in a shell command.
        if (home.toString().matches("(?s).*[\"$`\\n].*")) {
            throw new BadInput(
                    folder + ": the path of a data folder must not hold a quote, a dollar sign or a line break");
        }
        try {
            this.lock = FileChannel.open(
                    Files.createDirectories(home).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw BadInput.of(folder, e);
        }
        try {
            if (lock.tryLock() == null) {
                notes.accept("fairmatch: waiting for another command on " + folder);
                lock.lock();
            }
            this.password = password(home.resolve("password"));
            stopOrphan(home.resolve("postgres"));
            this.server = EmbeddedPostgres.builder()
                    .setDataDirectory(home.resolve("postgres"))
                    .setCleanDataDirectory(false)
                    .setPGStartupWait(LONGEST_WAIT)
                    .setServerConfig("fsync", "on")
                    .setServerConfig("synchronous_commit", "on")
                    // These reach initdb as options, whatever the method's name says.
                    .setLocaleConfig("locale", "C")
                    .setLocaleConfig("auth", "scram-sha-256")
                    .setLocaleConfig("pwfile", home.resolve("password").toString())
                    .setConnectConfig("password", password)
                    .start();
        } catch (IOException | IllegalStateException | InterruptedException e) {
            throw new DatabaseException("could not start PostgreSQL in " + folder + ": " + e.getMessage());
        }
    }

    static boolean exists(Path folder) {
        return Files.isDirectory(folder.resolve("postgres"));
    }

    public String url() {
        return server.getJdbcUrl("postgres", "postgres");
    }

    public String password() {
        return password;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            server.close();
        }
    }

    private static String password(Path file) throws IOException {
        if (!Files.exists(file)) {
            // A temporary file is its owner's alone from the start.
            Files.move(
                    Files.writeString(
                            Files.createTempFile(file.getParent(), null, null),
                            UUID.randomUUID().toString()),
                    file);
        }
        return Files.readString(file);
    }

    /** A command that was killed leaves its server running. We hold the lock, so any that runs here is such a one. */
    private static void stopOrphan(Path cluster) throws IOException, InterruptedException {
        Path pidFile = cluster.resolve("postmaster.pid");
        List<String> lines = Files.exists(pidFile) ? Files.readAllLines(pidFile) : List.of();
        Optional<ProcessHandle> orphan = lines.stream()
                .limit(1)
                .filter(pid -> pid.matches("\\d{1,18}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(process -> process.info().commandLine().orElse("").contains(cluster.toString()))
                .findFirst();
        if (orphan.isPresent()) {
            orphan.get().destroy();
            for (long tenths = 10 * LONGEST_WAIT.toSeconds(); tenths > 0 && Files.exists(pidFile); tenths--) {
                Thread.sleep(100);
            }
        }
    }
}
