package dev.fairmatch.jdbi.schedule;

import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.schedule.CronSchedule;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A cron expression's times on a zone's wall clock. The expression is worked out as if clocks never changed, and only then is
 * each time placed in the zone. So every time happens once: a skipped one as the clocks jump, a repeated one on its first pass.
 */
final class Timetable {
    /** How long after its time a job may still be only about to start. */
    private static final Duration GRACE = Duration.ofMinutes(15);

    private static final LocalDateTime SAMPLE_START = LocalDateTime.of(2024, 1, 1, 0, 0);

    private final CronSchedule cron;
    private final ZoneId zone;

    Timetable(String expression, ZoneId zone) {
        this.zone = Objects.requireNonNull(zone, "zone must not be null");
        try {
            this.cron = new CronSchedule(expression, ZoneOffset.UTC);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "'" + expression + "' is not a cron expression of six fields, such as 0 0 2 * * *: "
                            + e.getMessage(),
                    e);
        }
        if (cron.isDisabled() || after(SAMPLE_START).isAfter(SAMPLE_START.plusYears(50))) {
            throw new IllegalArgumentException(
                    "the cron expression '" + expression + "' names no time that ever comes");
        }
    }

    LocalDateTime after(LocalDateTime time) {
        return LocalDateTime.ofInstant(
                cron.getNextExecutionTime(ExecutionComplete.simulatedSuccess(time.toInstant(ZoneOffset.UTC))),
                ZoneOffset.UTC);
    }

    Instant instantOf(LocalDateTime time) {
        ZoneOffsetTransition change = zone.getRules().getTransition(time);
        return change != null && change.isGap()
                ? change.getInstant()
                : time.atZone(zone).toInstant();
    }

    LocalDateTime wallClock(Instant instant) {
        return LocalDateTime.ofInstant(instant, zone).withNano(0);
    }

    boolean isOverdue(LocalDateTime time, Instant now) {
        return !instantOf(time).plus(GRACE).isAfter(now);
    }

    /** The times after one that have come by an instant. */
    Stream<LocalDateTime> due(LocalDateTime after, Instant now) {
        return Stream.iterate(after(after), time -> !instantOf(time).isAfter(now), this::after);
    }
}
