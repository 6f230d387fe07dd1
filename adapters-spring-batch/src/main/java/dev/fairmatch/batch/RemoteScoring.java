package dev.fairmatch.batch;

import dev.fairmatch.jdbi.staging.StagedProgress;
import dev.fairmatch.jdbi.staging.StagedRun;
import dev.fairmatch.jdbi.staging.Staging;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.StepExecution;

/**
 * Has workers score one snapshot's partitions, and keeps their step executions up to date.
 *
 * <p>Spring Batch's own remote handler has the workers do that. But one that is killed then leaves its step running for
 * ever, and a repeated request runs a step twice.
 */
final class RemoteScoring {
    private static final Logger LOG = LoggerFactory.getLogger(RemoteScoring.class);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

    private final Staging staging;
    private final JobRepository repository;
    private final Duration patience;
    private final StepExecution scoring;
    private final Map<Integer, StepExecution> open = new HashMap<>();
    private final Set<String> refused = new HashSet<>();
    private long lastAttended = System.nanoTime();

    RemoteScoring(
            Staging staging,
            JobRepository repository,
            Duration patience,
            StepExecution scoring,
            Set<StepExecution> steps) {
        this.staging = staging;
        this.repository = repository;
        this.patience = patience;
        this.scoring = scoring;
        steps.forEach(step -> open.put(PartitionSteps.partitionOf(step), step));
    }

    /** Returns when all partitions are finished, the snapshot is of no more use, or the job is being stopped. */
    void await(StagedRun run) {
        try {
            run.progress().ifPresent(first -> follow(run, new RequestChannel(staging, first.snapshot())));
        } finally {
            // A step that is left running would bar a restart. A pool lends nothing to an interrupted thread.
            boolean interrupted = Thread.interrupted();
            open.values().forEach(step -> end(step, BatchStatus.STOPPED, ExitStatus.STOPPED));
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void follow(StagedRun run, RequestChannel channel) {
        long began = System.nanoTime();
        long checkedForStop = began;
        int atFirst = open.size();
        while (!scoring.isTerminateOnly()) {
            Optional<StagedProgress> progress = run.progress();
            progress.ifPresent(this::endFinishedSteps);
            if (progress.isEmpty() || progress.get().isFinished()) {
                return;
            }
            requireHope(progress.get());
            if (!progress.get().waiting().isEmpty()) {
                channel.sendIfEmpty(progress.get().waiting());
            }
            if (since(checkedForStop).compareTo(LONGEST_PAUSE) >= 0) {
                // This is how a step learns that an operator has stopped its job.
                repository.update(scoring);
                checkedForStop = System.nanoTime();
            }
            int finished = atFirst - open.size();
            // The first partitions are slow, as workers load and warm up, so this is well short of the time left.
            pause(
                    finished == 0
                            ? Duration.ZERO
                            : since(began).multipliedBy(open.size()).dividedBy(8L * finished));
        }
    }

    private void endFinishedSteps(StagedProgress progress) {
        progress.scoredBy().forEach((partition, worker) -> {
            StepExecution step = open.remove(partition);
            if (step != null) {
                step.setWriteCount(1);
                end(step, BatchStatus.COMPLETED, ExitStatus.COMPLETED.addExitDescription("scored by " + worker));
            }
        });
    }

    private void requireHope(StagedProgress progress) {
        progress.failure().ifPresent(failure -> {
            throw new JobFailedException(failure);
        });
        StringBuilder refusals = new StringBuilder();
        new TreeMap<>(progress.refusals()).forEach((worker, cause) -> {
            refusals.append("; ").append(worker).append(" is refused, because ").append(cause);
            if (refused.add(worker)) {
                LOG.warn("Worker {} is refused, because {}", worker, cause);
            }
        });
        if (progress.workers() > 0) {
            lastAttended = System.nanoTime();
        } else if (since(lastAttended).compareTo(patience) > 0) {
            throw new JobFailedException("no worker has been available for " + patience.toSeconds() + " s, with "
                    + progress.scoredBy().size() + " of " + progress.partitions() + " partitions finished" + refusals);
        }
    }

    @SuppressWarnings("JavaTimeDefaultTimeZone") // Spring Batch stamps its records so.
    private void end(StepExecution step, BatchStatus status, ExitStatus exit) {
        step.setStartTime(step.getCreateTime());
        step.setEndTime(LocalDateTime.now());
        step.setStatus(status);
        step.setExitStatus(exit);
        repository.update(step);
    }

    private static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }

    /** Looking seldom while the end is far leaves the processor to a worker on this machine. */
    private static void pause(Duration wanted) {
        try {
            Thread.sleep(
                    Math.max(RequestChannel.PAUSE.toMillis(), Math.min(wanted.toMillis(), LONGEST_PAUSE.toMillis())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JobFailedException("the job was interrupted");
        }
    }
}
