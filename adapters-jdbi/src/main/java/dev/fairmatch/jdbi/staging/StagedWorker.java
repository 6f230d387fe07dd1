package dev.fairmatch.jdbi.staging;

import java.util.OptionalLong;

/** A worker's side of the runs that are staged. One thread joins and scores, while another sends heartbeats. */
public interface StagedWorker {
    /**
     * Loads the staged snapshot if it is new, and forgets one that has gone. Call it several times a second. A worker whose
     * rules or answers differ from the manager's is refused: that is logged once, and told to the manager. One
     * that the database fails while it loads counts as refused until a later call succeeds.
     *
     * @return the snapshot whose partitions this worker may now score, if there is one
     */
    OptionalLong join();

    /**
     * Scores a partition and stores the result. It does nothing for a snapshot other than the joined one, or for a partition
     * that is unknown, finished or held by a live worker. If scoring or storing throws, that is counted against the partition.
     */
    void score(long snapshot, int partition);

    /** Renews the lease. Call it several times in each. */
    void heartbeat();

    /** Ends the lease at once, so that another worker need not wait to take over. */
    void leave();
}
