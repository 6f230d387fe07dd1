package dev.fairmatch.jdbi.schedule;

import dev.fairmatch.jdbi.Jobs;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks for overdue work. It runs on every node, apart from the scheduler, which may be what has stopped. */
final class Watchdog implements Runnable {
    private final Jobs jobs;
    private final Map<Routine, LocalDateTime> checkedUpTo = new HashMap<>();

    Watchdog(Jobs jobs, List<Routine> routines) {
        this.jobs = jobs;
        routines.forEach(routine -> checkedUpTo.put(
                routine, routine.timetable().wallClock(jobs.clock().instant())));
    }

    /** Only the latest time that is past its grace is checked, and again on each round, in case its alert could not be sent. */
    @Override
    public void run() {
        jobs.check();
        Instant now = jobs.clock().instant();
        checkedUpTo.replaceAll((routine, checked) -> routine.timetable()
                .due(checked, now)
                .takeWhile(time -> routine.timetable().isOverdue(time, now))
                .reduce((earlier, later) -> later)
                .map(time -> {
                    routine.expect(time);
                    return time.minusSeconds(1);
                })
                .orElse(checked));
    }
}
