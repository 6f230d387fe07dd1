package dev.fairmatch.internal.commit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lets callers with the same key share one commit. The first caller commits at once; those who come meanwhile gather, and one
 * of them commits for all when it is done. So nobody waits for a timer, and no thread is needed but the callers' own.
 */
public final class GroupCommit<K, T, R> {
    private final BiFunction<K, List<T>, List<R>> commit;
    private final int maxBatch;

    /** A key is here while one of its callers is committing. Its queue is touched only inside the map's own updates. */
    private final Map<K, Deque<Call<T, R>>> waiting = new ConcurrentHashMap<>();

    private static final class Call<T, R> {
        final T item;

        /** True when it is this caller's turn to commit, and false when another has done it for them. */
        final CompletableFuture<Boolean> leads = new CompletableFuture<>();

        @Nullable
        R result;

        @Nullable
        Throwable failure;

        Call(T item) {
            this.item = item;
        }
    }

    /** {@code commit} returns a result for each item, in order. It must be safe to repeat. */
    public GroupCommit(BiFunction<K, List<T>, List<R>> commit, int maxBatch) {
        this.commit = commit;
        this.maxBatch = maxBatch;
    }

    /** Returns once the item is committed, or throws what its commit threw. An interrupt is kept, but does not end the wait. */
    public R submit(K key, T item) {
        Call<T, R> call = new Call<>(item);
        enqueue(key, call);
        if (call.leads.join()) {
            lead(key, call);
        }
        if (call.failure instanceof Error error) {
            throw error;
        }
        if (call.failure != null) {
            throw call.failure instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(call.failure);
        }
        return Objects.requireNonNull(call.result);
    }

    /** Returns at once, and when the item's turn comes, commits on the executor. The commit must deal with its own failures. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void post(K key, T item, Executor executor) {
        Call<T, R> call = new Call<>(item);
        call.leads.thenAccept(leads -> {
            if (leads) {
                executor.execute(() -> lead(key, call));
            }
        });
        enqueue(key, call);
    }

    private void enqueue(K key, Call<T, R> call) {
        waiting.compute(key, (same, queue) -> {
            if (queue == null) {
                call.leads.complete(true);
                return new ArrayDeque<>();
            }
            queue.add(call);
            return queue;
        });
    }

    private boolean attempt(K key, List<Call<T, R>> batch) {
        try {
            Iterator<R> results = commit.apply(
                            key, batch.stream().map(call -> call.item).toList())
                    .iterator();
            batch.forEach(call -> {
                call.result = results.next();
                call.failure = null;
            });
            return true;
        } catch (Throwable e) {
            batch.forEach(call -> call.failure = e);
            return false;
        }
    }

    private void lead(K key, Call<T, R> own) {
        List<Call<T, R>> batch = new ArrayList<>(List.of(own));
        waiting.computeIfPresent(key, (same, queue) -> {
            while (batch.size() < maxBatch && !queue.isEmpty()) {
                batch.add(queue.remove());
            }
            return queue;
        });
        // One caller's interrupt must not fail the others, so a commit that it may have stopped is made again.
        boolean interrupted = Thread.interrupted();
        while (!attempt(key, batch) && Thread.interrupted()) {
            interrupted = true;
        }
        batch.forEach(call -> call.leads.complete(false));
        waiting.computeIfPresent(key, (same, queue) -> {
            Call<T, R> next = queue.poll();
            return next != null && next.leads.complete(true) ? queue : null;
        });
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
