package dev.fairmatch.party;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.party.store.PartyStore;
import dev.fairmatch.testing.ChildJvm;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** What must also hold on a store that several processes share, and that outlives them. */
public abstract class ServerStoreContract extends PartyStoreContract {
    private final Collection<String> acknowledged = new ConcurrentLinkedQueue<>();

    /** A main class and its arguments. It opens this test's store, and calls {@link #runClient} with two more that follow. */
    protected abstract List<String> client();

    /** Kills every process of the server, and starts it again. It must have been syncing each commit. */
    protected abstract void crashServer() throws Exception;

    public static void runClient(PartyStore store, String name, String commands) {
        Crowd.send(new PartyQueue(store), name, 8, Integer.parseInt(commands), failure -> false, System.out::println);
    }

    @Test
    void commandsFromTwoProcessesEqualTheirRecordedOrder() throws Exception {
        Process other = startClient("other", COMMANDS / 2);
        CountDownLatch begun = new CountDownLatch(1);
        CompletableFuture<Void> heard = CompletableFuture.runAsync(
                () -> listen(other, count -> begun.countDown()), task -> new Thread(task).start());
        assertThat(begun.await(1, TimeUnit.MINUTES)).isTrue();

        Crowd.send(queue, "this", 8, COMMANDS / 2, failure -> false, acknowledged::add);

        heard.join();
        assertThat(other.waitFor()).isZero();
        Crowd.check(queue, acknowledged);
    }

    @Test
    void aKilledClientLosesAndDoublesNothingThatWasAcknowledged() throws Exception {
        for (int round = 0; round < Integer.getInteger("party.kills", 2); round++) {
            int after = 50 + 37 * round;
            Process client = startClient("killed" + round + "-", Integer.MAX_VALUE - 100);
            listen(client, count -> {
                if (count == after) {
                    client.toHandle().destroyForcibly();
                }
            });
            assertThat(client.waitFor()).isEqualTo(137);
        }

        Crowd.check(queue, acknowledged);
    }

    @Test
    void aCrashedServerLosesAndDoublesNothingThatWasAcknowledged() throws Exception {
        AtomicInteger failures = new AtomicInteger();
        for (int round = 0; round < Integer.getInteger("party.kills", 2); round++) {
            String name = "crash" + round + "-";
            CountDownLatch busy = new CountDownLatch(50 + 7 * round);
            CompletableFuture<Void> sent = CompletableFuture.runAsync(
                    () -> Crowd.send(
                            queue,
                            name,
                            16,
                            3000,
                            failure -> {
                                LockSupport.parkNanos(20_000_000);
                                return failures.incrementAndGet() < 1_000_000;
                            },
                            line -> {
                                acknowledged.add(line);
                                busy.countDown();
                            }),
                    task -> new Thread(task).start());
            assertThat(busy.await(1, TimeUnit.MINUTES)).isTrue();
            crashServer();
            sent.get(2, TimeUnit.MINUTES);
        }

        assertThat(failures).hasPositiveValue();
        Crowd.check(queue, acknowledged);
    }

    private Process startClient(String name, int commands) throws IOException {
        List<String> arguments = new ArrayList<>(client());
        arguments.addAll(List.of(name, Integer.toString(commands)));
        return ChildJvm.start(arguments);
    }

    private void listen(Process client, IntConsumer eachCount) {
        AtomicInteger count = new AtomicInteger();
        client.inputReader(StandardCharsets.UTF_8).lines().forEach(line -> {
            acknowledged.add(line);
            eachCount.accept(count.incrementAndGet());
        });
    }
}
