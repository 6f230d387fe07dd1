package dev.fairmatch.internal;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares tasks between the thread that made it and helpers from an executor. That thread works too and waits only for
 * tasks that have begun, so a busy executor slows a run but cannot stall it. Interrupting it cancels the work.
 */
public final class Workers {
    private static final int ITEMS_PER_TASK = 1024;
    private static final long HEARTBEAT_MILLIS = 100;

    private final Thread owner = Thread.currentThread();
    private final Executor executor;
    private final int threads;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    public Workers(Executor executor, int threads) {
        this.executor = executor;
        this.threads = threads;
    }

    /** The calling thread and no other. */
    public static Workers alone() {
        return new Workers(Runnable::run, 1);
    }

    public int threads() {
        return threads;
    }

    /** The results of two jobs. */
    public record Both<A, B>(A first, B second) {}

    /** Does two jobs side by side. Neither may use these workers. */
    public <A, B> Both<A, B> both(Supplier<A> first, Supplier<B> second) {
        AtomicReference<@Nullable A> a = new AtomicReference<>();
        AtomicReference<@Nullable B> b = new AtomicReference<>();
        forEachTask(
                2,
                job -> {
                    if (job == 0) {
                        a.set(first.get());
                    } else {
                        b.set(second.get());
                    }
                },
                () -> {});
        return new Both<>(Objects.requireNonNull(a.get()), Objects.requireNonNull(b.get()));
    }

    /** Calls the action for each number below {@code count}; for actions too brief to be a task each. */
    public void forEachItem(int count, IntConsumer action) {
        forEachTask(
                (count + ITEMS_PER_TASK - 1) / ITEMS_PER_TASK,
                task -> {
                    for (int item = task * ITEMS_PER_TASK;
                            item < Math.min(count, (task + 1) * ITEMS_PER_TASK);
                            item++) {
                        checkpoint();
                        action.accept(item);
                    }
                },
                () -> {});
    }

    /**
     * Calls the task for each number below {@code count}. Returns or throws only when none is still running.
     *
     * @param heartbeat called now and then on the owner's thread
     */
    public void forEachTask(int count, IntConsumer task, Runnable heartbeat) {
        AtomicInteger next = new AtomicInteger();
        CountDownLatch unfinished = new CountDownLatch(count);
        for (int helper = 1; helper < Math.min(threads, count); helper++) {
            try {
                executor.execute(() -> work(next, count, unfinished, task));
            } catch (RuntimeException refusal) {
                break;
            }
        }
        work(next, count, unfinished, number -> {
            task.accept(number);
            heartbeat.run();
        });
        await(unfinished, heartbeat);
        Throwable thrown = owner.isInterrupted() ? cancelled() : failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }

    /** Throws if the work was cancelled or another task has failed. Cheap enough to call often, from any thread. */
    public void checkpoint() {
        if (owner.isInterrupted() || failure.get() != null) {
            throw cancelled();
        }
    }

    private void work(AtomicInteger next, int count, CountDownLatch unfinished, IntConsumer task) {
        for (int number = next.getAndIncrement(); number < count; number = next.getAndIncrement()) {
            try {
                if (failure.get() == null) {
                    checkpoint();
                    task.accept(number);
                }
            } catch (Throwable e) {
                failure.compareAndSet(null, e);
            } finally {
                unfinished.countDown();
            }
        }
    }

    private void await(CountDownLatch unfinished, Runnable heartbeat) {
        boolean interrupted = false;
        while (unfinished.getCount() > 0) {
            try {
                if (!unfinished.await(HEARTBEAT_MILLIS, TimeUnit.MILLISECONDS)) {
                    heartbeat.run();
                }
            } catch (InterruptedException e) {
                interrupted = true;
                failure.compareAndSet(null, cancelled());
            } catch (Error e) {
                failure.compareAndSet(null, e);
            }
        }
        if (interrupted) {
            owner.interrupt();
        }
    }

    private static CancellationException cancelled() {
        return new CancellationException("the run was cancelled");
    }
}
