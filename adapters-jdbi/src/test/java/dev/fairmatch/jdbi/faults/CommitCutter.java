package dev.fairmatch.jdbi.faults;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A relay on loopback that drops a connection at one COMMIT: before the server gets it, or before the client hears back. */
final class CommitCutter implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger commitsLeft = new AtomicInteger(Integer.MAX_VALUE);
    private final int serverPort;
    private final boolean letsItThrough;

    CommitCutter(int serverPort, boolean letsItThrough) throws IOException {
        this.serverPort = serverPort;
        this.letsItThrough = letsItThrough;
        threads.execute(this::accept);
    }

    /** Without prepared statements, so that every COMMIT is spelt out. */
    String url() {
        return "jdbc:postgresql://127.0.0.1:" + listener.getLocalPort()
                + "/postgres?user=postgres&sslmode=disable&prepareThreshold=0";
    }

    void cutAfter(int commits) {
        commitsLeft.set(commits);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
    }

    private void accept() {
        try {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                client.setTcpNoDelay(true);
                server.setTcpNoDelay(true);
                threads.execute(() -> relay(client, server, true));
                threads.execute(() -> relay(server, client, false));
            }
        } catch (IOException e) {
            // Closing the listener is how this ends.
        }
    }

    private void relay(Socket from, Socket to, boolean fromClient) {
        byte[] bytes = new byte[1 << 16];
        try (from;
                to) {
            for (int length = from.getInputStream().read(bytes);
                    length > 0;
                    length = from.getInputStream().read(bytes)) {
                boolean cuts = fromClient
                        && new String(bytes, 0, length, StandardCharsets.ISO_8859_1).contains("COMMIT\0")
                        && commitsLeft.getAndDecrement() == 0;
                if (cuts) {
                    from.close();
                }
                if (!cuts || letsItThrough) {
                    to.getOutputStream().write(bytes, 0, length);
                }
            }
        } catch (IOException e) {
            // Either end has gone, and now the other has too.
        }
    }
}
