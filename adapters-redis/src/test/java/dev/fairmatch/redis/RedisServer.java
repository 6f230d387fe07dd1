package dev.fairmatch.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;

/** A real Redis on loopback that syncs every write. It needs {@code redis-server} on the PATH. */
final class RedisServer implements AutoCloseable {
    static final String IS_INSTALLED = "dev.fairmatch.redis.RedisServer#isInstalled";

    final int port;
    private final List<String> command;
    private Process process;

    RedisServer(Path folder, String... options) throws IOException, InterruptedException {
        this.port = freePort();
        this.command = new ArrayList<>(List.of(
                "redis-server",
                "--bind",
                "127.0.0.1",
                "--port",
                Integer.toString(port),
                "--dir",
                folder.toString(),
                "--save",
                "",
                "--appendonly",
                "yes",
                "--appendfsync",
                "always"));
        command.addAll(List.of(options));
        start();
    }

    static boolean isInstalled() {
        boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> new File(folder, "redis-server").canExecute());
        if (!found) {
            System.out.println("Skipping the tests on Redis, because redis-server is not on the PATH.");
        }
        return found;
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0)) {
            return socket.getLocalPort();
        }
    }

    Jedis connect() {
        return new Jedis("127.0.0.1", port);
    }

    void crashAndRestart() throws IOException, InterruptedException {
        close();
        start();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void start() throws IOException, InterruptedException {
        process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        while (true) {
            try (Jedis probe = connect()) {
                probe.dbSize();
                return;
            } catch (JedisException notYet) {
                assertThat(process.isAlive()).as("redis-server runs").isTrue();
                Thread.sleep(10);
            }
        }
    }
}
