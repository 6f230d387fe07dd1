package dev.fairmatch.batch;

import dev.fairmatch.jdbi.staging.StagedRun;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.springframework.batch.core.partition.StepExecutionSplitter;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.ExecutionContext;

/**
 * Makes a step execution for each unfinished partition. The staging says which those are, and not the job repository: after
 * a crash it may know of results that the repository does not, and a new snapshot needs them all again.
 */
record PartitionSteps(Runs runs, JobRepository repository) implements StepExecutionSplitter {
    private static final String PARTITION = "partition";

    static int partitionOf(StepExecution step) {
        return step.getExecutionContext().getInt(PARTITION);
    }

    @Override
    public String getStepName() {
        return PARTITION;
    }

    @Override
    public Set<StepExecution> split(StepExecution scoring, int gridSize) {
        Set<StepExecution> steps = new LinkedHashSet<>();
        runs.apply(scoring, StagedRun::progress).ifPresent(progress -> {
            for (int partition = 0; partition < progress.partitions(); partition++) {
                if (!progress.scoredBy().containsKey(partition)) {
                    steps.add(repository.createStepExecution(
                            PARTITION + STEP_NAME_SEPARATOR + partition,
                            scoring.getJobExecution(),
                            new ExecutionContext(Map.of(PARTITION, partition))));
                }
            }
        });
        return steps;
    }
}
