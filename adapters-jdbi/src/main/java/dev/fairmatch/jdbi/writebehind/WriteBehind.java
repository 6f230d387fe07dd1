package dev.fairmatch.jdbi.writebehind;

import dev.fairmatch.internal.commit.GroupCommit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Coalesces updates to rows that change many times a second, and says when each is committed. Thread-safe.
 *
 * <ol>
 *   <li>A future completes only when its value, or a later one for its key, is committed.
 *   <li>Reads on this node see the newest update.
 *   <li>A lower version never overwrites a higher one, or undoes a delete. Among equal versions, the later wins.
 *   <li>A value that the database rejects fails only its own future, and the one that it replaced is still written.
 *   <li>Two threads serve all groups, and end after 31 quiet seconds. The number of waiting updates is bounded.
 * </ol>
 *
 * <p>Keys and values must be immutable. Futures complete on those threads, so do slow work in their {@code Async} stages.
 */
public final class WriteBehind<K, V> implements AutoCloseable {
    private static final int MAX_BATCH = 1000;
    private static final int FEW = 8;

    private final Function<K, ?> groupOf;
    private final Duration delay;
    private final int capacity;
    private final Duration waitWhenFull;
    private final Duration closeWithin;
    private final Batches<K, V> batches;
    private final Backlog<K, V> backlog = new Backlog<>();
    private final Semaphore room;
    private final ScheduledThreadPoolExecutor executor;
    private final GroupCommit<String, K, K> commits = new GroupCommit<>((one, keys) -> write(keys), MAX_BATCH);

    /** The dirty keys of each group whose delay is running. */
    private final Map<Object, Set<K>> delayed = new ConcurrentHashMap<>();

    private volatile boolean isClosed;

    private WriteBehind(Builder<K, V> builder) {
        this.groupOf = builder.groupOf;
        this.delay = builder.delay;
        this.capacity = builder.capacity;
        this.waitWhenFull = builder.waitWhenFull;
        this.closeWithin = builder.closeWithin;
        this.batches = new Batches<>(builder.dataSource, builder.writer);
        this.room = new Semaphore(builder.capacity);
        this.executor = new ScheduledThreadPoolExecutor(2, Worker::new, new ThreadPoolExecutor.DiscardPolicy());
        executor.setKeepAliveTime(builder.quietSpell.toNanos(), TimeUnit.NANOSECONDS);
        executor.allowCoreThreadTimeOut(true);
    }

    public static <K, V> Builder<K, V> builder(DataSource dataSource, RowWriter<K, V> writer) {
        return new Builder<>(
                Objects.requireNonNull(dataSource, "dataSource must not be null"),
                Objects.requireNonNull(writer, "writer must not be null"));
    }

    /**
     * Sets a key's value. While the database is away the future waits; if it rejects the value, the future fails.
     *
     * @param version orders the key's updates across nodes, such as a sequence number from where the value comes
     * @throws RejectedExecutionException if this is closed, or stays full for longer than the builder allows
     */
    public CompletableFuture<Saved> put(K key, V value, long version) {
        return add(new Change<>(key, Optional.of(value), version));
    }

    /** As {@link #put}. */
    public CompletableFuture<Saved> delete(K key, long version) {
        return add(new Change<>(key, Optional.empty(), version));
    }

    /** The newest update that waits on this node, even one that will prove superseded, or else what the database has. */
    public Optional<V> get(K key) {
        return backlog.newest(key).map(Change::value).orElseGet(() -> batches.read(key));
    }

    /** Cuts a group's delay short. The future completes when all that it now has waiting is settled, well or badly. */
    public CompletableFuture<Void> flush(Object group) {
        CompletableFuture<Void> settled =
                whenSettled(key -> delay.isZero() || groupOf.apply(key).equals(group));
        release(group);
        return settled;
    }

    /** How many updates are not settled yet. */
    public int waiting() {
        return capacity - room.availablePermits();
    }

    /** Writes all that waits. What is still unwritten after the builder's time fails, and may or may not be stored. */
    @Override
    public void close() {
        isClosed = true;
        CompletableFuture<Void> settled = whenSettled(key -> true);
        delayed.keySet().forEach(this::release);
        settled.completeOnTimeout(null, closeWithin.toNanos(), TimeUnit.NANOSECONDS)
                .join();
        executor.shutdownNow();
        backlog.matching(key -> true)
                .forEach(update -> fail(
                        update.change,
                        new IllegalStateException("write-behind was closed before this update was committed")));
    }

    private CompletableFuture<Saved> add(Change<K, V> change) {
        Object group = groupOf.apply(Objects.requireNonNull(change.key(), "key must not be null"));
        takeRoom();
        Map.Entry<Update<K, V>, Boolean> added = backlog.add(change);
        if (isClosed) {
            // It began to close after the check for room, and may have missed this update.
            fail(change, new RejectedExecutionException("write-behind is closed"));
        } else if (added.getValue() && delay.isZero()) {
            commits.post("", change.key(), executor);
        } else if (added.getValue()) {
            holdBack(group, change.key());
        }
        // A copy, so that a caller who cancels or times out cannot make it look settled.
        return added.getKey().saved.copy();
    }

    private void takeRoom() {
        if (isClosed) {
            throw new RejectedExecutionException("write-behind is closed");
        }
        try {
            if (!room.tryAcquire()) {
                delayed.keySet().forEach(this::release);
                // The writer would be waiting for itself.
                if (!room.tryAcquire(
                        Thread.currentThread() instanceof Worker ? 0 : waitWhenFull.toNanos(), TimeUnit.NANOSECONDS)) {
                    throw new RejectedExecutionException("write-behind is full, with " + capacity + " updates waiting");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RejectedExecutionException("interrupted while write-behind was full", e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Releasing does not fail.
    private void holdBack(Object group, K key) {
        delayed.compute(group, (same, keys) -> {
            Set<K> dirty = keys == null ? new HashSet<>() : keys;
            dirty.add(key);
            // One timer for a group at a time, which a flush leaves running, so that there are never more timers than
            // groups.
            if (keys == null) {
                executor.schedule(() -> post(delayed.remove(group)), delay.toNanos(), TimeUnit.NANOSECONDS);
            }
            return dirty;
        });
    }

    private void release(Object group) {
        delayed.computeIfPresent(group, (same, keys) -> {
            post(keys);
            return new HashSet<>();
        });
    }

    private void post(@Nullable Set<K> keys) {
        Objects.requireNonNullElse(keys, Set.<K>of()).forEach(key -> commits.post("", key, executor));
    }

    private List<K> write(List<K> keys) {
        List<K> again = new ArrayList<>(keys);
        List<Change<K, V>> changes = List.of();
        try {
            while (!again.isEmpty()) {
                changes = backlog.take(again);
                again.clear();
                if (!changes.isEmpty()) {
                    batches.write(changes, new Settling(again));
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (Error e) {
            Set<K> lost = Set.copyOf(keys);
            backlog.matching(lost::contains).forEach(update -> fail(update.change, e));
        }
        return keys;
    }

    private void fail(Change<K, V> change, Throwable cause) {
        for (Update<K, V> update : backlog.settle(change, false)) {
            room.release();
            update.saved.completeExceptionally(cause);
        }
    }

    private CompletableFuture<Void> whenSettled(Predicate<K> keys) {
        return CompletableFuture.allOf(backlog.matching(keys).stream()
                .map(update -> update.saved.handle((saved, failure) -> true))
                .toArray(CompletableFuture[]::new));
    }

    private static final class Worker extends Thread {
        Worker(Runnable task) {
            super(task, "fairmatch-write-behind");
            setDaemon(true);
        }
    }

    private final class Settling implements Batches.Fates<K, V> {
        private final List<K> again;

        Settling(List<K> again) {
            this.again = again;
        }

        @Override
        public void stored(List<Change<K, V>> changes, Set<K> superseded) {
            // Waking many callers takes about as long as writing the next batch, so the two are done side by side.
            if (changes.size() > FEW) {
                executor.execute(() -> complete(changes, superseded));
            } else {
                complete(changes, superseded);
            }
        }

        private void complete(List<Change<K, V>> changes, Set<K> superseded) {
            for (Change<K, V> change : changes) {
                List<Update<K, V>> settled = backlog.settle(change, true);
                room.release(settled.size());
                for (Update<K, V> update : settled) {
                    boolean lost = superseded.contains(change.key())
                            || update.change.version() < Math.min(update.highestBefore, change.version());
                    update.saved.complete(lost ? Saved.SUPERSEDED : Saved.STORED);
                }
            }
        }

        @Override
        public void rejected(Change<K, V> change, RuntimeException cause) {
            fail(change, cause);
            again.add(change.key());
        }
    }

    /** Every option has a default. Not thread-safe. */
    public static final class Builder<K, V> {
        private final DataSource dataSource;
        private final RowWriter<K, V> writer;
        private Function<K, ?> groupOf = key -> "";
        private Duration delay = Duration.ZERO;
        private int capacity = 100_000;
        private Duration waitWhenFull = Duration.ofSeconds(10);
        private Duration closeWithin = Duration.ofSeconds(30);
        private Duration quietSpell = Duration.ofSeconds(31);

        private Builder(DataSource dataSource, RowWriter<K, V> writer) {
            this.dataSource = dataSource;
            this.writer = writer;
        }

        /** Holds a group's updates for up to this long, so that more coalesce. By default, a batch leaves as soon as the writer is free. */
        public Builder<K, V> delay(Duration delay, Function<K, ?> groupOf) {
            this.delay = checked(delay, "delay");
            this.groupOf = Objects.requireNonNull(groupOf, "groupOf must not be null");
            return this;
        }

        /** The most updates that may wait, and how long a further one waits for room. By default, 100,000 and 10 seconds. */
        public Builder<K, V> capacity(int updates, Duration waitWhenFull) {
            if (updates < 1) {
                throw new IllegalArgumentException("the capacity must be at least 1, was " + updates);
            }
            this.capacity = updates;
            this.waitWhenFull = checked(waitWhenFull, "waitWhenFull");
            return this;
        }

        /** How long {@link WriteBehind#close} waits for a database that is away. By default, 30 seconds. */
        public Builder<K, V> closeWithin(Duration time) {
            this.closeWithin = checked(time, "closeWithin");
            return this;
        }

        Builder<K, V> quietSpell(Duration time) {
            this.quietSpell = time;
            return this;
        }

        public WriteBehind<K, V> build() {
            return new WriteBehind<>(this);
        }

        private static Duration checked(Duration time, String field) {
            if (time.isNegative() || time.toDays() > 365) {
                throw new IllegalArgumentException(field + " must be from zero to a year, was " + time);
            }
            return time;
        }
    }
}
