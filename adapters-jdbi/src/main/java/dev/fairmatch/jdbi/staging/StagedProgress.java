package dev.fairmatch.jdbi.staging;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How far the scoring of a snapshot has come.
 *
 * @param scoredBy for each finished partition, who finished it
 * @param waiting the unfinished partitions that no live worker holds, in order
 * @param workers how many are alive and not refused, those still loading included
 * @param refusals the cause, by the worker's name
 * @param failure says which partition has failed so often that the run should give up; it holds no member's data
 */
public record StagedProgress(
        long snapshot,
        int partitions,
        Map<Integer, String> scoredBy,
        List<Integer> waiting,
        int workers,
        Map<String, String> refusals,
        Optional<String> failure) {

    public StagedProgress {
        scoredBy = Map.copyOf(scoredBy);
        waiting = List.copyOf(waiting);
        refusals = Map.copyOf(refusals);
    }

    public boolean isFinished() {
        return scoredBy.size() == partitions;
    }
}
