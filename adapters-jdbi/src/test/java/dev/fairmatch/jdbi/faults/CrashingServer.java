package dev.fairmatch.jdbi.faults;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** An embedded PostgreSQL with fsync on, whose processes can all be killed at once. */
final class CrashingServer implements AutoCloseable {
    private final Path data;
    private EmbeddedPostgres server;

    CrashingServer(Path data) throws IOException {
        this.data = data;
        this.server = start(0);
    }

    int port() {
        return server.getPort();
    }

    String url() {
        return server.getJdbcUrl("postgres", "postgres");
    }

    void crashAndRestart() throws IOException, InterruptedException {
        Path pidFile = data.resolve("postmaster.pid");
        ProcessHandle postmaster = ProcessHandle.of(
                        Long.parseLong(Files.readAllLines(pidFile).get(0)))
                .orElseThrow();
        List<ProcessHandle> processes =
                Stream.concat(Stream.of(postmaster), postmaster.descendants()).toList();
        processes.forEach(ProcessHandle::destroyForcibly);
        // One that nobody has reaped yet counts as alive, but has no command.
        while (processes.stream().anyMatch(process -> process.info().command().isPresent())) {
            Thread.sleep(5);
        }
        Files.delete(pidFile);
        server.close();
        server = start(port());
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    private EmbeddedPostgres start(int port) throws IOException {
        return EmbeddedPostgres.builder()
                .setDataDirectory(data)
                .setCleanDataDirectory(false)
                .setPort(port)
                .setPGStartupWait(Duration.ofMinutes(1))
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("unix_socket_directories", "''")
                .start();
    }
}
