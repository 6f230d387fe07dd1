package dev.fairmatch.jdbi;

import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickReport;
import java.time.Duration;
import java.time.LocalDate;

/** Hears how {@link Jobs} end on this node, but not of repeats that changed nothing. If it throws, that is logged. */
public interface JobListener {
    default void matched(RunRecord run) {}

    default void matchFailed(LocalDate date, Throwable failure) {}

    default void ticked(TickReport tick, Duration time) {}

    default void tickFailed(TickId id, Throwable failure) {}

    default void alerted(String text) {}
}
