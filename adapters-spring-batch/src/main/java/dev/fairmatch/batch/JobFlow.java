package dev.fairmatch.batch;

import dev.fairmatch.jdbi.staging.StagedRun;
import dev.fairmatch.jdbi.staging.Staging;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.partition.PartitionHandler;
import org.springframework.batch.core.partition.support.SimplePartitioner;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;

/**
 * Puts the job together. A restart takes every step again, because each is quick to see what is done, and the manager's
 * memory must be filled anew. No step runs in one of Spring's database transactions.
 */
final class JobFlow {
    private static final ExitStatus STALE = new ExitStatus("STALE");

    private final Staging staging;
    private final JobRepository repository;
    private final Runs runs;

    JobFlow(Staging staging, JobRepository repository, int partitions) {
        this.staging = staging;
        this.repository = repository;
        this.runs = new Runs(staging, partitions);
    }

    /** With no patience for workers, the partitions are scored here. */
    Job job(Optional<Duration> patience) {
        Step expire = step("expire", (contribution, chunk) -> {
            runs.start(contribution.getStepExecution());
            return perform(contribution, StagedRun::expire);
        });
        Step snapshot = step("snapshot", (contribution, chunk) -> perform(contribution, StagedRun::freeze));
        Step score = scoring(patience.map(this::remote).orElseGet(this::local));
        Step allocate = step("allocate", (contribution, chunk) -> perform(contribution, StagedRun::allocate));
        Step publish = step(
                "publish",
                (contribution, chunk) -> perform(
                        contribution,
                        run -> run.publish()
                                .ifPresentOrElse(
                                        record -> contribution.incrementWriteCount(record.pairs()),
                                        () -> contribution.setExitStatus(STALE))));
        return new JobBuilder(MatchingJob.NAME, repository)
                .validator(Runs::dateOf)
                .listener(runs)
                .flow(expire)
                .next(snapshot)
                .next(score)
                .next(allocate)
                .next(publish)
                .on(STALE.getExitCode())
                .to(snapshot)
                .from(publish)
                .on(ExitStatus.COMPLETED.getExitCode())
                .end()
                .from(publish)
                .on("*")
                .fail()
                .end()
                .build();
    }

    /** Its write count is that of all finished partitions, those from before a restart included. */
    private Step scoring(PartitionHandler handler) {
        PartitionSteps splitter = new PartitionSteps(runs, repository);
        return new StepBuilder("score", repository)
                .allowStartIfComplete(true)
                .partitioner(splitter.getStepName(), new SimplePartitioner())
                .splitter(splitter)
                .partitionHandler(handler)
                .aggregator((scoring, steps) -> scoring.setWriteCount(runs.apply(scoring, StagedRun::progress)
                        .map(progress -> progress.scoredBy().size())
                        .orElse(0)))
                .build();
    }

    private PartitionHandler remote(Duration patience) {
        return (splitter, scoring) -> {
            Set<StepExecution> steps = splitter.split(scoring, 0);
            return runs.apply(scoring, run -> {
                new RemoteScoring(staging, repository, patience, scoring, steps).await(run);
                return steps;
            });
        };
    }

    /** One partition at a time, since each uses all the matchmaker's threads. */
    private PartitionHandler local() {
        Step partition = step(
                "partition",
                (contribution, chunk) -> perform(contribution, run -> {
                    run.score(PartitionSteps.partitionOf(contribution.getStepExecution()));
                    contribution.incrementWriteCount(1);
                }));
        return (splitter, scoring) -> {
            Set<StepExecution> steps = splitter.split(scoring, 0);
            BatchStatus worst = BatchStatus.COMPLETED;
            for (StepExecution step : steps) {
                // After a failure or a stop the rest are only closed, as a step that is left running would bar a
                // restart.
                if (worst != BatchStatus.COMPLETED) {
                    step.setTerminateOnly();
                }
                partition.execute(step);
                worst = BatchStatus.max(worst, step.getStatus());
            }
            if (worst.isUnsuccessful()) {
                throw new JobFailedException("a partition failed");
            }
            if (worst == BatchStatus.STOPPED) {
                scoring.setTerminateOnly();
            }
            return steps;
        };
    }

    private Step step(String name, Tasklet tasklet) {
        return new StepBuilder(name, repository)
                .allowStartIfComplete(true)
                .tasklet(tasklet)
                .build();
    }

    private RepeatStatus perform(StepContribution contribution, Consumer<StagedRun> work) {
        return runs.apply(contribution.getStepExecution(), run -> {
            work.accept(run);
            return RepeatStatus.FINISHED;
        });
    }
}
