package dev.fairmatch.jdbi.schedule;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.exceptions.TaskInstanceException;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.TaskInstanceId;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.settlement.TickReport;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs {@link Jobs} by the clock. Start one on every node, with the same times: one node takes each job, and another takes
 * over if it dies. A job that fails is tried again after a minute, and then less often, down to every half hour.
 */
public final class Schedule implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Schedule.class);
    private static final String INSTANCE = "only";
    private static final int MISSED_HEARTBEATS = 4;
    private static final Duration LONGEST_RETRY = Duration.ofMinutes(30);

    private final Jobs jobs;
    private final List<Routine> routines;
    private final Scheduler scheduler;
    private final ScheduledExecutorService watchdog =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "fairmatch-watchdog"));

    private Schedule(Builder builder) {
        this.jobs = builder.jobs;
        this.routines = List.copyOf(builder.routines.values());
        this.scheduler = Scheduler.create(
                        jobs.database().dataSource(),
                        routines.stream()
                                .<Task<?>>map(routine -> task(routine, builder.firstRetry))
                                .toList())
                .tableName('"' + jobs.database().schema() + "\".scheduled_task")
                .clock(jobs.clock()::instant)
                .threads(routines.size())
                .pollingInterval(builder.heartbeat)
                .heartbeatInterval(builder.heartbeat)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .commitWhenAutocommitDisabled(true)
                .shutdownMaxWait(Duration.ofSeconds(10))
                .build();
    }

    public static Builder builder(Jobs jobs) {
        return new Builder(Objects.requireNonNull(jobs, "jobs must not be null"));
    }

    /** Matches today's date in the schedule's zone, on this thread, unless it has run. */
    public RunRecord matchNow() {
        return jobs.match(now(DailyMatch.class).toLocalDate());
    }

    /** As {@link #matchNow}, but if today has run, fills the room that it has left. This is what serves newcomers at once. */
    public RunRecord topUpNow() {
        return jobs.topUp(now(DailyMatch.class).toLocalDate());
    }

    /** Runs a tick for this second, on this thread. */
    public TickReport tickNow() {
        return jobs.tick(Ticks.idOf(now(Ticks.class)));
    }

    /** Gives a running job ten seconds, and then cancels it. Another node, or the next start, does it again. */
    @Override
    public void close() {
        watchdog.shutdownNow();
        scheduler.stop();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The watchdog does not throw.
    private void start() {
        Instant now = jobs.clock().instant();
        for (Routine routine : routines) {
            scheduler.scheduleIfNotExists(
                    new TaskInstance<>(
                            routine.name(), INSTANCE, routine.firstProgress(now).toString()),
                    now);
            try {
                // The times may have changed since the last start. A job that looks and finds nothing due just waits
                // again.
                scheduler.reschedule(TaskInstanceId.of(routine.name(), INSTANCE), now);
            } catch (TaskInstanceException e) {
                LOG.debug("Another node has the job {}", routine.name(), e);
            }
        }
        scheduler.start();
        watchdog.scheduleWithFixedDelay(new Watchdog(jobs, routines), 0, 1, TimeUnit.MINUTES);
    }

    private Task<String> task(Routine routine, Duration firstRetry) {
        Timetable timetable = routine.timetable();
        return Tasks.custom(routine.name(), String.class)
                // The ready-made handler would go by the system clock.
                .onDeadExecution(
                        (dead, task) -> task.reschedule(dead, jobs.clock().instant()))
                .onFailure((failed, task) -> {
                    Duration pause =
                            firstRetry.multipliedBy(1L << Math.min(16, failed.getExecution().consecutiveFailures));
                    task.reschedule(
                            failed,
                            jobs.clock().instant().plus(pause.compareTo(LONGEST_RETRY) < 0 ? pause : LONGEST_RETRY));
                })
                .execute((instance, context) -> {
                    LocalDateTime progress = routine.catchUp(
                            LocalDateTime.parse(instance.getData()),
                            jobs.clock().instant());
                    return (done, task) ->
                            task.reschedule(done, timetable.instantOf(timetable.after(progress)), progress.toString());
                });
    }

    private LocalDateTime now(Class<? extends Routine> kind) {
        return routines.stream()
                .filter(kind::isInstance)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("that job is not on this schedule"))
                .timetable()
                .wallClock(jobs.clock().instant());
    }

    /** A cron expression has six fields, seconds first. The zone has no default, since it decides the business date. */
    public static final class Builder {
        private final Jobs jobs;
        private final Map<String, Routine> routines = new TreeMap<>();
        private Duration heartbeat = Duration.ofSeconds(10);
        private Duration firstRetry = Duration.ofMinutes(1);

        private Builder(Jobs jobs) {
            this.jobs = jobs;
        }

        /** Matches once on each date that has such a time. After downtime, only today is caught up. */
        public Builder match(String cron, ZoneId zone) {
            return add(new DailyMatch(jobs, new Timetable(cron, zone)), jobs.hasMatching());
        }

        /** Runs a tick at each such time. After downtime, every missed one is caught up, in order. */
        public Builder ticks(String cron, ZoneId zone) {
            return add(new Ticks(jobs, new Timetable(cron, zone)), jobs.hasSettlement());
        }

        /** How often a node looks for work and shows that it is alive; after four missed, another takes over. By default, 10 seconds. */
        public Builder heartbeat(Duration heartbeat) {
            this.heartbeat = positive(heartbeat, "heartbeat");
            return this;
        }

        /** The pause after a first failure. By default, a minute. */
        public Builder firstRetry(Duration pause) {
            this.firstRetry = positive(pause, "firstRetry");
            return this;
        }

        public Schedule start() {
            if (routines.isEmpty()) {
                throw new IllegalStateException("schedule the match, ticks or both");
            }
            Schedule schedule = new Schedule(this);
            schedule.start();
            return schedule;
        }

        private Builder add(Routine routine, boolean jobsHaveIt) {
            if (!jobsHaveIt) {
                throw new IllegalStateException("the jobs were built with nothing to run for '" + routine.name() + "'");
            }
            routines.put(routine.name(), routine);
            return this;
        }

        private static Duration positive(Duration time, String field) {
            if (time.toMillis() < 1) {
                throw new IllegalArgumentException(field + " must be at least a millisecond, was " + time);
            }
            return time;
        }
    }
}
