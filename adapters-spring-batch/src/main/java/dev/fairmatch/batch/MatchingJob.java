package dev.fairmatch.batch;

import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.jdbi.staging.Staging;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobExecutionException;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.core.task.SyncTaskExecutor;

/**
 * {@link StoredMatching#run} as a Spring Batch job, with the same matches and the same promises. Thread-safe.
 *
 * <p>Its steps are {@code expire}, {@code snapshot}, {@code score}, {@code allocate} and {@code publish}. Scoring is split into
 * partitions, which this process scores or {@link MatchingWorker}s do. Running a date again after a failure or a crash keeps
 * the finished partitions, unless a member was erased or a result published meanwhile.
 */
public final class MatchingJob {
    /** The job's name in the repository. */
    public static final String NAME = "fairmatch";

    /** The job's one required parameter: the business date, as a {@link LocalDate} or its text. */
    public static final String DATE = "date";

    private static final Logger LOG = LoggerFactory.getLogger(MatchingJob.class);

    private final StoredMatching matching;
    private final JobRepository repository;
    private final Job job;
    private final TaskExecutorJobOperator operator = new TaskExecutorJobOperator();

    private MatchingJob(Builder builder) {
        this.matching = builder.matching;
        this.repository = builder.repository;
        this.job = new JobFlow(matching.staging(), repository, builder.partitions).job(builder.patience);
        operator.setJobRepository(repository);
        operator.setJobRegistry(new MapJobRegistry());
        operator.setTaskExecutor(new SyncTaskExecutor());
    }

    /** The repository is the host's own, or one from {@link JobRepositories}. */
    public static Builder builder(StoredMatching matching, JobRepository repository) {
        return new Builder(matching, repository);
    }

    /** For a host's own {@code JobOperator}, which starts it with the parameter {@link #DATE}. */
    public Job job() {
        return job;
    }

    /**
     * Runs the job on this thread. It may be called again whatever became of an earlier call, with no need to recover that
     * execution first, and on several nodes at once. Fails also as {@link StoredMatching#run} does.
     *
     * @return the date's record, whoever published it
     * @throws JobFailedException if no worker is available for too long, a partition keeps failing, or the job is stopped
     */
    public RunRecord run(LocalDate date) {
        Throwable failure = launch(Objects.requireNonNull(date, "date must not be null"));
        Optional<RunRecord> record;
        try {
            record = matching.runOf(date);
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
            record = Optional.empty();
        }
        if (record.isPresent()) {
            closeExecutionsUpTo(date);
            return record.get();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        throw failure instanceof RuntimeException unchecked ? unchecked : new JobFailedException("the job was stopped");
    }

    /** Returns what to blame if the date turns out not to be published. Another manager may have published it regardless. */
    private Throwable launch(LocalDate date) {
        try {
            // A new instance each time, since Spring Batch would refuse one that a killed manager left running.
            return Runs.failureOf(operator.start(
                    job,
                    new JobParametersBuilder()
                            .addLocalDate(DATE, date)
                            .addString("launch", UUID.randomUUID().toString())
                            .toJobParameters()));
        } catch (JobExecutionException e) {
            return new IllegalStateException(e);
        } catch (RuntimeException e) {
            return e;
        }
    }

    /** Those of killed managers would show as running for ever. One that is still alive has nothing left to publish. */
    private void closeExecutionsUpTo(LocalDate published) {
        try {
            for (JobExecution execution : repository.findRunningJobExecutions(NAME)) {
                if (!Runs.dateOf(execution.getJobParameters()).isAfter(published)) {
                    operator.recover(execution);
                }
            }
        } catch (JobExecutionException | RuntimeException e) {
            LOG.warn("Could not close an earlier execution of the job; the next run will", e);
        }
    }

    /** Every option has a default, and a bad value is refused at once. Not thread-safe. */
    public static final class Builder {
        private final StoredMatching matching;
        private final JobRepository repository;
        private int partitions = 64;
        private Optional<Duration> patience = Optional.empty();

        private Builder(StoredMatching matching, JobRepository repository) {
            this.matching = Objects.requireNonNull(matching, "matching must not be null");
            this.repository = Objects.requireNonNull(repository, "repository must not be null");
        }

        /** From 1 to 10,000. Have ten or more for each worker, so that none waits long for the last. By default, 64. */
        public Builder partitions(int partitions) {
            this.partitions = Staging.checkedPartitions(partitions);
            return this;
        }

        /** Leaves the scoring to {@link MatchingWorker}s, and fails after ten minutes with none. By default, it is done here. */
        public Builder remote() {
            return remote(Duration.ofMinutes(10));
        }

        /** As {@link #remote()}, but fails once no worker has been available for this long. */
        public Builder remote(Duration patience) {
            if (patience.isNegative()) {
                throw new IllegalArgumentException("the patience must not be negative, was " + patience);
            }
            this.patience = Optional.of(patience);
            return this;
        }

        public MatchingJob build() {
            return new MatchingJob(this);
        }
    }
}
