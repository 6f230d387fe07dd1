package dev.fairmatch.batch;

import dev.fairmatch.jdbi.staging.StagedRun;
import dev.fairmatch.jdbi.staging.Staging;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.parameters.InvalidJobParametersException;
import org.springframework.batch.core.job.parameters.JobParameter;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.listener.JobExecutionListener;
import org.springframework.batch.core.step.StepExecution;

/** The run of each job execution that is under way in this process. Its steps share far more than a context could hold. */
final class Runs implements JobExecutionListener {
    private final Staging staging;
    private final int partitions;
    private final Map<Long, StagedRun> underWay = new ConcurrentHashMap<>();

    Runs(Staging staging, int partitions) {
        this.staging = staging;
        this.partitions = partitions;
    }

    /** Launchers that take parameters from a command line give text. */
    static LocalDate dateOf(JobParameters parameters) throws InvalidJobParametersException {
        JobParameter<?> date = parameters.getParameter(MatchingJob.DATE);
        try {
            return LocalDate.parse(date == null ? "" : date.value().toString());
        } catch (DateTimeParseException e) {
            throw new InvalidJobParametersException(
                    "the job needs the parameter " + MatchingJob.DATE + ", as a LocalDate or text such as 2027-01-02");
        }
    }

    void start(StepExecution step) throws InvalidJobParametersException {
        LocalDate date = dateOf(step.getJobExecution().getJobParameters());
        try {
            underWay.put(step.getJobExecution().getId(), staging.start(date, partitions));
        } catch (RuntimeException e) {
            throw withheld(step, e);
        }
    }

    <T> T apply(StepExecution step, Function<StagedRun, T> work) {
        StagedRun run = Objects.requireNonNull(
                underWay.get(step.getJobExecution().getId()), "the job's first step has not run");
        try {
            return work.apply(run);
        } catch (RuntimeException | Error e) {
            throw withheld(step, e);
        }
    }

    @Override
    public void afterJob(JobExecution execution) {
        StagedRun run = underWay.remove(execution.getId());
        if (run != null && execution.getStatus() != BatchStatus.COMPLETED) {
            run.fail(failureOf(execution));
        }
    }

    static Throwable failureOf(JobExecution execution) {
        return execution.getFailureExceptions().stream()
                .findFirst()
                .or(() -> execution.getAllFailureExceptions().stream().findFirst())
                .orElseGet(() -> new JobFailedException("the job ended as " + execution.getStatus()));
    }

    /** Spring Batch stores what a step throws, where no erasure reaches. A message may name a member, so it stays in memory. */
    private static JobFailedException withheld(StepExecution step, Throwable failure) {
        step.getJobExecution().addFailureException(failure);
        return failure instanceof JobFailedException safe
                ? safe
                : new JobFailedException(failure.getClass().getSimpleName()
                        + "; the exception itself is among the job execution's failure exceptions");
    }
}
