package dev.fairmatch.cli.cluster;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.database.DataDirectory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** An embedded PostgreSQL for one command. It holds members' data, so it is deleted also when the command is interrupted. */
final class ScratchDatabase implements AutoCloseable {
    private static final int LONGEST_WAIT_TENTHS = 600;

    final DataDirectory server;

    private final Path folder = Files.createTempDirectory("fairmatch-cluster");

    ScratchDatabase(Console console) throws IOException {
        this.server = new DataDirectory(folder, console::tell);
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    @Override
    public synchronized void close() {
        try {
            server.close();
            // At shutdown the server's own hook may be the one that is stopping it, and then that call has not waited.
            Path pidFile = folder.resolve("postgres/postmaster.pid");
            for (int tenths = 0; tenths < LONGEST_WAIT_TENTHS && Files.exists(pidFile); tenths++) {
                Thread.sleep(100);
            }
            FileSystemUtils.deleteRecursively(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
