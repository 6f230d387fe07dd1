package dev.fairmatch.cli.cluster;

import dev.fairmatch.batch.JobRepositories;
import dev.fairmatch.batch.MatchingJob;
import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.database.RunCommand;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.cli.matching.MatchOptions;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobInstance;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.StepExecution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code examples/cluster/run manager}. */
@Command(name = "manager", description = "Run or resume a date on this database, with whatever workers there are.")
final class ManagerCommand implements Callable<Integer> {
    private final ClusterCommand parent;
    private final Console console;

    @Mixin
    private DatabaseOptions where = new DatabaseOptions();

    @Mixin
    private JobOptions jobOptions = new JobOptions();

    @Mixin
    private MatchOptions options = new MatchOptions();

    ManagerCommand(ClusterCommand parent) {
        this.parent = parent;
        this.console = parent.console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        parent.requireNoOptionsBefore("manager");
        Optional<Destination> statsTo = new Outputs(console, List.of()).optional(jobOptions.stats);
        return where.open(console, database -> {
            StoredMatching matching = RunCommand.matching(
                    database, options, options.matchmaker().executor(Executors.newCachedThreadPool()));
            JobRepository repository = JobRepositories.in(database);
            MatchingJob job = MatchingJob.builder(matching, repository)
                    .partitions(jobOptions.partitions)
                    .remote()
                    .build();

            LocalDate date = jobOptions.date(console.clock());
            if (matching.runOf(date).isPresent()) {
                console.tell(
                        date + " has already run, so its matches stay as they are, whatever the files and options");
            }

            long began = System.nanoTime();
            RunRecord run = job.run(date);
            Duration whole = Duration.ofNanos(System.nanoTime() - began);

            Map<String, Duration> times = stepTimes(repository);
            times.put("job", whole);
            if (statsTo.isPresent()) {
                statsTo.get().write(writer -> writer.write(json(run, times)));
            }
            describe(run, times);
            PeakMemory.tell(console, "the manager");
            return 0;
        });
    }

    /** A step that ran more than once, because the snapshot went stale, counts each time. */
    private static Map<String, Duration> stepTimes(JobRepository repository) {
        JobInstance instance = Objects.requireNonNull(repository.getLastJobInstance(MatchingJob.NAME));
        JobExecution execution = Objects.requireNonNull(repository.getLastJobExecution(instance));
        Map<String, Duration> times = new LinkedHashMap<>();
        for (StepExecution step : execution.getStepExecutions()) {
            if (!step.getStepName().contains(":") && step.getStartTime() != null && step.getEndTime() != null) {
                times.merge(
                        step.getStepName(), Duration.between(step.getStartTime(), step.getEndTime()), Duration::plus);
            }
        }
        return times;
    }

    private void describe(RunRecord run, Map<String, Duration> times) {
        RunCommand.describe(run, console);
        console.tell("Seconds: " + joined(times, "%s %.2f", ", "));
    }

    private static String json(RunRecord run, Map<String, Duration> times) {
        return String.format(
                Locale.ROOT,
                """
                {
                  "date": "%s",
                  "participants": %d,
                  "served": %d,
                  "pairs": %d,
                %s
                }
                """,
                run.date(),
                run.participants(),
                run.served(),
                run.pairs(),
                joined(times, "  \"%s_seconds\": %.3f", ",\n"));
    }

    private static String joined(Map<String, Duration> times, String format, String separator) {
        return times.entrySet().stream()
                .map(time -> String.format(
                        Locale.ROOT, format, time.getKey(), time.getValue().toMillis() / 1e3))
                .collect(Collectors.joining(separator));
    }
}
