package dev.fairmatch.jdbi.staging;

import dev.fairmatch.jdbi.DatabaseException;
import java.time.Duration;
import java.time.LocalDate;
import javax.sql.DataSource;

/**
 * Where a manager and its workers meet: one frozen snapshot, and the results of its partitions. Thread-safe. Here and in
 * what it returns, a failure of the database is a {@link DatabaseException}.
 *
 * <p>A schema stages one run at a time. Its data is removed when any run publishes, or another is staged.
 */
public interface Staging {
    /** Refuses a number outside 1 to 10,000. The manager reads a row for each whenever it looks at the progress. */
    static int checkedPartitions(int partitions) {
        if (partitions < 1 || partitions > 10_000) {
            throw new IllegalArgumentException("the number of partitions must be from 1 to 10,000, was " + partitions);
        }
        return partitions;
    }

    /**
     * Opens a run's record, unless the date has run.
     *
     * @param partitions how many a new snapshot gets; one that is resumed keeps its own
     * @throws IllegalArgumentException if a later date has run and this one has not
     */
    StagedRun start(LocalDate date, int partitions);

    /**
     * A worker that has joined no run yet.
     *
     * @param name one that no other worker has or had
     * @param lease how long it may be silent before it is taken for lost
     */
    StagedWorker worker(String name, Duration lease);

    /**
     * Removes whatever is staged, finished partitions included, so that the next run reads the members afresh. A run under way
     * starts again.
     */
    void discard();

    /** Where the table {@code staged_channel_message} is, for requests to workers. */
    DataSource dataSource();

    String schema();
}
