package dev.fairmatch.benchmarks.database;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Shares numbered calls among threads. */
final class Clients {
    private Clients() {}

    static void run(int threads, int calls, IntConsumer call) throws Exception {
        AtomicInteger next = new AtomicInteger();
        ExecutorService clients = Executors.newFixedThreadPool(threads);
        Callable<Object> client = Executors.callable(() -> {
            for (int number = next.getAndIncrement(); number < calls; number = next.getAndIncrement()) {
                call.accept(number);
            }
        });
        try {
            for (Future<Object> done : clients.invokeAll(Collections.nCopies(threads, client))) {
                done.get();
            }
        } finally {
            clients.shutdown();
        }
    }
}
