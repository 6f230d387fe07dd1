package dev.fairmatch.jdbi.schedule;

import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.settlement.TickId;
import java.time.Instant;
import java.time.LocalDateTime;

/** One tick for each scheduled time, missed ones included. A tick's number is its second of the day. */
record Ticks(Jobs jobs, Timetable timetable) implements Routine {
    /** So that a long catch-up saves its progress now and then. */
    private static final int MAX_AT_ONCE = 100;

    static TickId idOf(LocalDateTime time) {
        return new TickId(time.toLocalDate(), time.toLocalTime().toSecondOfDay());
    }

    @Override
    public String name() {
        return "ticks";
    }

    @Override
    public LocalDateTime firstProgress(Instant now) {
        return timetable.wallClock(now);
    }

    @Override
    public LocalDateTime catchUp(LocalDateTime progress, Instant now) {
        LocalDateTime done = progress;
        for (LocalDateTime time :
                timetable.due(progress, now).limit(MAX_AT_ONCE).toList()) {
            if (timetable.isOverdue(time, now)) {
                expect(time);
            }
            jobs.tick(idOf(time));
            done = time;
        }
        return done;
    }

    @Override
    public void expect(LocalDateTime time) {
        jobs.expectTick(idOf(time));
    }
}
