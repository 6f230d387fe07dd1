package dev.fairmatch.jdbi.schedule;

import dev.fairmatch.jdbi.Jobs;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** One match for each date that has a scheduled time. A date that is over is not caught up: its matches would be stale. */
record DailyMatch(Jobs jobs, Timetable timetable) implements Routine {
    @Override
    public String name() {
        return "match";
    }

    /** Just before midnight, so that a first start in the afternoon still matches that day. */
    @Override
    public LocalDateTime firstProgress(Instant now) {
        return timetable.wallClock(now).toLocalDate().atStartOfDay().minusSeconds(1);
    }

    @Override
    public LocalDateTime catchUp(LocalDateTime progress, Instant now) {
        LocalDate today = timetable.wallClock(now).toLocalDate();
        LocalDateTime done = progress;
        for (LocalDateTime time = timetable.after(done);
                !timetable.instantOf(time).isAfter(now);
                time = timetable.after(done)) {
            // The grace is for a time just before midnight.
            if (time.toLocalDate().equals(today) || !timetable.isOverdue(time, now)) {
                jobs.match(time.toLocalDate());
            } else {
                expect(time);
            }
            done = time.toLocalDate().atTime(23, 59, 59);
        }
        return done;
    }

    @Override
    public void expect(LocalDateTime time) {
        jobs.expectMatch(time.toLocalDate());
    }
}
