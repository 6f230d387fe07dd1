package dev.fairmatch.jdbi.staging;

import dev.fairmatch.jdbi.FaultyMembersException;
import dev.fairmatch.jdbi.RunRecord;
import java.util.Optional;

/**
 * The manager's side of a run. Call {@link #expire}; then {@link #freeze}, have the partitions scored, {@link #allocate} and
 * {@link #publish}, until that gives a record. Once the snapshot is of no more use, the steps in between do nothing.
 *
 * <p>Several threads may {@link #score} at once. No lock or connection is held between steps.
 */
public interface StagedRun {
    /** Removes stale staging, and sums up the history that the cooldown no longer needs. Pairs expire as the day is published. */
    void expire();

    /**
     * Resumes the staged snapshot, finished partitions included, if it has this date and these rules and nothing has been
     * published or erased since. Otherwise stages a new one in its place.
     *
     * @throws FaultyMembersException if more than 5% of the active members have data that makes no sense
     * @throws IllegalStateException if a run with another date or other rules has replaced this one's snapshot
     */
    void freeze();

    /** Empty if the snapshot is of no more use: it is stale or gone, or the only workers left came too late to load it. */
    Optional<StagedProgress> progress();

    /** Scores a partition in this process, and stores the result. */
    void score(int partition);

    /** Makes the day's matches from the partitions' results, if all are there. */
    void allocate();

    /**
     * Publishes the day whole, and removes the staging.
     *
     * @return the record of this run, or of one that finished the date first; empty if it must freeze again
     */
    Optional<RunRecord> publish();

    /** Marks the run's record as failed. The staging stays for a restart, unless a stage or a partition failed on it. */
    void fail(Throwable cause);
}
