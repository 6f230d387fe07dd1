package dev.fairmatch.jdbi.schedule;

import java.time.Instant;
import java.time.LocalDateTime;

/** One job's rules for what to do when. Its progress is the last scheduled time that it has dealt with. */
interface Routine {
    String name();

    Timetable timetable();

    /** The progress of a job that has never been scheduled. */
    LocalDateTime firstProgress(Instant now);

    /** Does what is due, and returns the new progress. Any of it may have been done before. */
    LocalDateTime catchUp(LocalDateTime progress, Instant now);

    /** Alerts if the work of a scheduled time has not begun. */
    void expect(LocalDateTime time);
}
