package dev.fairmatch.batch;

import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.jdbi.staging.StagedWorker;
import dev.fairmatch.jdbi.staging.Staging;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Scores partitions for every {@link MatchingJob} on its database that has {@linkplain MatchingJob.Builder#remote remote}
 * workers, until it is closed. Start one on each machine: it holds the whole snapshot, and scores one partition at a time on
 * its matchmaker's threads. It needs no job repository, and outlasts failures of the database.
 *
 * <p>If its matchmaker differs from the manager's, it sits that run out, and both log why.
 */
public final class MatchingWorker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MatchingWorker.class);
    private static final int HEARTBEATS_PER_LEASE = 5;
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);

    private final Staging staging;
    private final String name;
    private final StagedWorker worker;
    private final List<Thread> threads;
    private volatile boolean isClosed;
    private Optional<RequestChannel> channel = Optional.empty();

    /** Some work, and how long to pause after it. */
    @FunctionalInterface
    private interface Turn {
        Duration take();
    }

    private MatchingWorker(Builder builder) {
        this.staging = builder.staging;
        // A restarted process must not pass for the one that was lost, and so keep its partition held.
        this.name = builder.name + "-" + UUID.randomUUID().toString().substring(0, 8);
        this.worker = staging.worker(name, builder.lease);
        Duration beat = builder.lease.dividedBy(HEARTBEATS_PER_LEASE);
        Turn heartbeat = () -> {
            worker.heartbeat();
            return beat;
        };
        this.threads = List.of(
                new Thread(() -> repeat(this::serve), "fairmatch-worker"),
                new Thread(() -> repeat(heartbeat), "fairmatch-heartbeat"));
    }

    /** The matching must have the manager's matchmaker. Members come from the snapshot, so it needs no host query. */
    public static Builder builder(StoredMatching matching) {
        return new Builder(matching.staging());
    }

    /** As it appears in logs and in the job's step executions. */
    public String name() {
        return name;
    }

    /** Gives up any partition under way, for another worker to take at once, and waits for the threads to end. */
    @Override
    public void close() {
        isClosed = true;
        threads.forEach(Thread::interrupt);
        try {
            for (Thread thread : threads) {
                thread.join();
            }
            worker.leave();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            LOG.warn("Worker {} could not end its lease, which will run out instead", name, e);
        }
    }

    private Duration serve() {
        OptionalLong joined = worker.join();
        if (joined.isEmpty()) {
            return RequestChannel.PAUSE;
        }
        long snapshot = joined.getAsLong();
        channel = channel.filter(open -> open.snapshot() == snapshot)
                .or(() -> Optional.of(new RequestChannel(staging, snapshot)));
        Optional<Integer> request = channel.flatMap(RequestChannel::receive);
        request.ifPresent(partition -> worker.score(snapshot, partition));
        return request.isPresent() ? Duration.ZERO : RequestChannel.PAUSE;
    }

    private void repeat(Turn turn) {
        try {
            while (!isClosed) {
                Thread.sleep(attempt(turn).toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Errors too: a thread that ended would leave the other saying that this worker is alive. */
    private Duration attempt(Turn turn) {
        try {
            return turn.take();
        } catch (RuntimeException | Error e) {
            if (!isClosed) {
                LOG.warn("Worker {} failed, and will carry on", name, e);
            }
            return PAUSE_AFTER_FAILURE;
        }
    }

    /** Every option has a default. Not thread-safe. */
    public static final class Builder {
        private final Staging staging;
        private String name = "worker";
        private Duration lease = Duration.ofSeconds(15);

        private Builder(Staging staging) {
            this.staging = staging;
        }

        /** Such as the machine's. A random suffix is added. By default, {@code worker}. */
        public Builder name(String name) {
            this.name = Objects.requireNonNull(name, "name must not be null");
            return this;
        }

        /**
         * How long it may be silent before its partition goes to another; from a second to an hour. One that is too short
         * only makes for repeated work. By default, 15 seconds.
         */
        public Builder lease(Duration lease) {
            if (lease.compareTo(Duration.ofSeconds(1)) < 0 || lease.compareTo(Duration.ofHours(1)) > 0) {
                throw new IllegalArgumentException("the lease must be from a second to an hour, was " + lease);
            }
            this.lease = lease;
            return this;
        }

        /** Starts two threads, which keep the JVM alive until the worker is closed. */
        public MatchingWorker start() {
            MatchingWorker worker = new MatchingWorker(this);
            worker.threads.forEach(Thread::start);
            return worker;
        }
    }
}
