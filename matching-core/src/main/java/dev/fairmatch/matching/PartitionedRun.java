package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import dev.fairmatch.matching.internal.Partitions;
import dev.fairmatch.matching.internal.ResultRows;
import dev.fairmatch.matching.internal.Run;
import java.time.LocalDate;

/**
 * A day's run whose scoring is split into partitions of about equal work, so that machines can share it. Immutable and
 * thread-safe.
 *
 * <p>Each machine makes its own from the same market, date and settings, and scores any partitions. One of them then
 * allocates from all the results. The matches are those of {@link Matchmaker#match}, however the work was split.
 */
public final class PartitionedRun {
    private final Partitions partitions;
    private final RunListener listener;
    private final LocalDate date;
    private final Mode mode;

    PartitionedRun(Partitions partitions, RunListener listener, LocalDate date, Mode mode) {
        this.partitions = partitions;
        this.listener = listener;
        this.date = date;
        this.mode = mode;
    }

    /** How many partitions there are, numbered from 0. In a tiny market some are empty. */
    public int partitions() {
        return partitions.count();
    }

    /**
     * Text that is equal on machines that may share this run. It covers the participants, their bars, the date, the number
     * of partitions and the stages' fingerprints. A lambda has no fingerprint, so it also covers the filters' and the
     * scorer's answers for a few thousand pairs.
     */
    public String fingerprint() {
        return partitions.fingerprint();
    }

    /**
     * Finds the shortlists of one partition's members, on the matchmaker's threads. Fails as {@link Matchmaker#match} does.
     *
     * @return the same bytes on every machine, about four for each place on a shortlist; they hold no id or trait
     */
    public byte[] score(int partition) {
        return partitions.score(Require.between(0, partitions() - 1, partition, "the partition"));
    }

    /**
     * Merges the partitions' results and makes the day's matches. The report times this call alone.
     *
     * @param scored what {@link #score} gave for each partition, in any order; it is read once, and repeats do no harm
     * @throws IllegalArgumentException if a partition is missing or damaged, or is of a run with another {@link #fingerprint}
     */
    public DailyMatches allocate(Iterable<byte[]> scored) {
        Require.present(scored, "scored");
        return Run.reported(
                listener,
                () -> {
                    Run run = partitions.resume();
                    ResultRows<Match> rows = run.matches(partitions.merge(scored));
                    return new DailyMatches(date, mode, rows, run.report(rows));
                },
                DailyMatches::report);
    }
}
