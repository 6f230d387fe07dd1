package dev.fairmatch.jdbi;

import dev.fairmatch.jdbi.internal.alerts.Alerts;
import dev.fairmatch.jdbi.internal.alerts.Watch;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickReport;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The daily match and settlement ticks, with alerts. Call them from a scheduler of your own, on as many nodes as you like, or
 * give them to {@link dev.fairmatch.jdbi.schedule.Schedule}. Immutable and thread-safe.
 *
 * <p>Each alert is raised once among all nodes, and holds no traits or preferences. One that cannot be sent never fails a job.
 */
public final class Jobs {
    private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);

    private final Database database;
    private final @Nullable StoredMatching matching;
    private final @Nullable Settlement settlement;
    private final List<JobListener> listeners;
    private final InstantSource clock;
    private final int longestWaitDays;
    private final Alerts alerts;
    private final Watch watch;

    private Jobs(Builder builder) {
        this.database = builder.database;
        this.matching = builder.matching;
        this.settlement = builder.settlement;
        this.listeners = List.copyOf(builder.listeners);
        this.clock = builder.clock;
        this.longestWaitDays = builder.longestWaitDays;
        Consumer<String> sink = builder.alerts;
        this.alerts = new Alerts(database.checked(), clock, text -> {
            sink.accept(text);
            tell(listener -> listener.alerted(text));
        });
        this.watch = new Watch(database.checked(), alerts, clock);
    }

    public static Builder builder(Database database) {
        return new Builder(database);
    }

    /** As {@link StoredMatching#run}. It alerts if the run fails, or has members and makes no match. */
    public RunRecord match(LocalDate date) {
        return watched(date, matching -> {
            Optional<RunRecord> earlier = matching.runOf(date);
            RunRecord run = earlier.orElseGet(() -> matching.run(date));
            int members = run.participants()
                    + run.faulty()
                    + run.excluded().values().stream().mapToInt(count -> count).sum();
            if (members > 0 && run.pairs() == 0) {
                alerts.raise(
                        "no matches " + date,
                        "The match for " + date + " introduced nobody, though " + run.participants() + " of " + members
                                + " members took part.");
            }
            if (earlier.isEmpty()) {
                tell(listener -> listener.matched(run));
            }
            return run;
        });
    }

    /**
     * As {@link StoredMatching#topUp} if the date has run, and as {@link #match} if not. It alerts if it fails. Listeners
     * do not hear of a top-up that succeeds, whose counts are not the day's.
     */
    public RunRecord topUp(LocalDate date) {
        return watched(date, matching -> matching.runOf(date).map(earlier -> matching.topUp(date)))
                .orElseGet(() -> match(date));
    }

    /** As {@link Settlement#tick}. It alerts if the tick fails, or finds that a seller has waited too long. */
    public TickReport tick(TickId id) {
        if (settlement == null) {
            throw new IllegalStateException("these jobs were built without settlement");
        }
        try {
            Instant began = clock.instant();
            Optional<TickReport> earlier = settlement.reportOf(id);
            TickReport tick = earlier.orElseGet(() -> settlement.tick(id));
            tick.oldestWait()
                    .filter(wait -> wait.days() > longestWaitDays)
                    .ifPresent(wait -> alerts.raise(
                            "long wait " + id.date(),
                            "Seller " + wait.sellerId() + " had waited " + wait.days() + " days at tick " + id
                                    + ", which passed over " + tick.passedOver() + " sellers."));
            if (earlier.isEmpty()) {
                tell(listener -> listener.ticked(tick, Duration.between(began, clock.instant())));
            }
            return tick;
        } catch (RuntimeException | Error e) {
            alertFailure("settlement of " + id.date(), e);
            tell(listener -> listener.tickFailed(id, e));
            throw e;
        }
    }

    /**
     * Alerts for a match that has run for over an hour, and for payouts of unknown outcome. Sends unsent alerts again, and
     * forgets those sent over 90 days ago. Call it every minute or so. It never throws.
     */
    public void check() {
        watch.check();
    }

    /** Alerts if no node has started the match for a date. Call it when one should have. It never throws. */
    public void expectMatch(LocalDate date) {
        watch.expectMatch(date);
    }

    /** The same for a tick. */
    public void expectTick(TickId id) {
        watch.expectTick(id);
    }

    public boolean hasMatching() {
        return matching != null;
    }

    public boolean hasSettlement() {
        return settlement != null;
    }

    public Database database() {
        return database;
    }

    public InstantSource clock() {
        return clock;
    }

    private <T> T watched(LocalDate date, Function<StoredMatching, T> work) {
        if (matching == null) {
            throw new IllegalStateException("these jobs were built without matching");
        }
        try {
            return work.apply(matching);
        } catch (RuntimeException | Error e) {
            alertFailure("match for " + date, e);
            tell(listener -> listener.matchFailed(date, e));
            throw e;
        }
    }

    /** Names only the kind of failure, since a message may hold members' data. A shutdown is no failure. */
    private void alertFailure(String job, Throwable failure) {
        if (!Thread.currentThread().isInterrupted()) {
            String kind = failure.getClass().getSimpleName();
            alerts.raise(
                    "failed " + job + " " + kind, "The " + job + " failed with " + kind + "; the log has the details.");
        }
    }

    private void tell(Consumer<JobListener> news) {
        for (JobListener listener : listeners) {
            try {
                news.accept(listener);
            } catch (RuntimeException e) {
                LOG.warn("A job listener failed", e);
            }
        }
    }

    /** Give it matching, settlement or both, on this same database. Not thread-safe. */
    public static final class Builder {
        private final Database database;
        private final List<JobListener> listeners = new ArrayList<>();
        private @Nullable StoredMatching matching;
        private @Nullable Settlement settlement;
        private Consumer<String> alerts = LOG::error;
        private InstantSource clock = InstantSource.system();
        private int longestWaitDays = 3;

        private Builder(Database database) {
            this.database = Objects.requireNonNull(database, "database must not be null");
        }

        public Builder matching(StoredMatching matching) {
            this.matching = Objects.requireNonNull(matching, "matching must not be null");
            return this;
        }

        public Builder settlement(Settlement settlement) {
            this.settlement = Objects.requireNonNull(settlement, "settlement must not be null");
            return this;
        }

        /** Where alerts go, as plain text. By default, to the log at the level error. */
        public Builder alerts(Consumer<String> alerts) {
            this.alerts = Objects.requireNonNull(alerts, "alerts must not be null");
            return this;
        }

        /** A seller whose due item has waited more days than this raises an alert. By default, 3. */
        public Builder longestWaitDays(int days) {
            if (days < 0) {
                throw new IllegalArgumentException("the longest wait must be 0 days or more, was " + days);
            }
            this.longestWaitDays = days;
            return this;
        }

        /** Adds a listener, such as {@link dev.fairmatch.jdbi.meters.Meters}. */
        public Builder listener(JobListener listener) {
            listeners.add(Objects.requireNonNull(listener, "listener must not be null"));
            return this;
        }

        /** By default, the system clock. */
        public Builder clock(InstantSource clock) {
            this.clock = Objects.requireNonNull(clock, "clock must not be null");
            return this;
        }

        public Jobs build() {
            return new Jobs(this);
        }
    }
}
