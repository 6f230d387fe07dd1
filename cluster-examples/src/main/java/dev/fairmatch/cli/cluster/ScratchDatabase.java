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
            FileSystemUtils.deleteRecursively(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
