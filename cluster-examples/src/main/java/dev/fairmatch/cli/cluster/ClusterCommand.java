package dev.fairmatch.cli.cluster;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Main;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.cli.matching.MarketFiles;
import dev.fairmatch.cli.matching.MatchOptions;
import dev.fairmatch.cli.matching.MatchRows;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Match;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code examples/cluster/run}: imports the files, runs a manager and workers as processes, and writes what {@code match} would. */
@Command(
        name = "cluster",
        description =
                "Match with a manager and workers, each in a process of its own, on an embedded PostgreSQL or at --url."
                        + " --threads is for each worker; by default they share the processors.")
public final class ClusterCommand implements Callable<Integer> {
    private static final int MAX_WORKERS = 32;

    final Console console;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Mixin
    private MarketFiles files = new MarketFiles();

    @Mixin
    private DatabaseOptions where = new DatabaseOptions();

    @Mixin
    private JobOptions jobOptions = new JobOptions();

    @Mixin(name = "rules")
    private MatchOptions options = new MatchOptions();

    @Option(names = "--workers", paramLabel = "N", description = "How many worker processes. Default: 2.")
    private int workers = 2;

    @Option(names = "--out", paramLabel = "FILE", description = "Where the result goes. Default: standard output.")
    private @Nullable Path out;

    /** Held only from its reading to its import, as the other processes need the memory. */
    private Market market = Market.of(List.of());

    private ClusterCommand(Console console) {
        this.console = console;
    }

    public static void main(String[] args) {
        ChildJvm.endWithParent();
        System.exit(run(Console.system(), args));
    }

    /** Returns the exit status. */
    public static int run(Console console, String... args) {
        ClusterCommand parent = new ClusterCommand(console);
        CommandLine cluster = new CommandLine(parent)
                .addSubcommand(new ManagerCommand(parent))
                .addSubcommand(new WorkerCommand(parent));
        return Main.run(
                console,
                List.of(cluster),
                Stream.concat(Stream.of("cluster"), Stream.of(args)).toArray(String[]::new));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (workers < 1 || workers > MAX_WORKERS) {
            throw new BadInput("--workers must be from 1 to " + MAX_WORKERS + ", was " + workers);
        }
        if (!where.hasUrl() && given("--members").isEmpty()) {
            throw new BadInput("the option --members is missing");
        }
        // Whatever a manager or worker would refuse is refused before the long work begins.
        options.matchmaker().build();
        Outputs outputs = new Outputs(console, files.paths());
        Destination rowsTo = outputs.result(out);
        outputs.optional(jobOptions.stats);
        LocalDate date = jobOptions.date(console.clock());
        market = files.read(date, jobOptions.zone(console.clock()), options.groupColumns(), console::tell)
                .build();

        DatabaseOptions.Job job = database -> match(database, date, rowsTo);
        if (where.hasUrl()) {
            return where.open(console, job);
        }
        try (ScratchDatabase scratch = new ScratchDatabase(console)) {
            where.use(scratch.server.url(), scratch.server.password());
            return where.open(console, job);
        }
    }

    /** A subcommand would run without them, on another date or by other rules than were meant. */
    void requireNoOptionsBefore(String subcommand) {
        spec.commandLine().getParseResult().matchedOptions().stream()
                .findFirst()
                .ifPresent(option -> {
                    throw new BadInput(
                            option.longestName() + " comes before " + subcommand + ", whose options must follow it");
                });
    }

    private int match(Database database, LocalDate date, Destination rowsTo) throws IOException, InterruptedException {
        database.migrate();
        StoredMatching matching = StoredMatching.builder(database).build();
        matching.saveAll(market);
        market = Market.of(List.of());
        if (!files.paths().isEmpty()) {
            // The snapshot of an interrupted run would be resumed, and it has none of what was just imported.
            matching.staging().discard();
        }

        int status = runProcesses(date);
        if (status == 0) {
            Stream<Match> matches = matching.introductionsOn(date).stream()
                    .map(one -> new Match(one.memberId(), one.partnerId(), one.slot(), one.score()));
            rowsTo.write(writer -> CsvOutput.write(writer, MatchRows.HEADER, MatchRows.of(matches, date)));
        }
        return status;
    }

    private int runProcesses(LocalDate date) throws IOException, InterruptedException {
        List<String> rules = Objects.requireNonNull(spec.mixins().get("rules")).options().stream()
                .map(option -> option.longestName())
                .filter(name -> !name.equals("--threads"))
                .flatMap(name -> given(name).stream())
                .toList();
        List<String> threads = given("--threads").isEmpty()
                ? List.of("--threads=" + Math.max(1, Runtime.getRuntime().availableProcessors() / workers))
                : given("--threads");
        List<Process> started = new ArrayList<>();
        try {
            for (int worker = 0; worker < workers; worker++) {
                started.add(where.start("worker", joined(List.of(rules, threads))));
            }
            CompletableFuture<Void> allLost = CompletableFuture.allOf(
                    started.stream().map(Process::onExit).toArray(CompletableFuture<?>[]::new));
            Process manager = where.start(
                    "manager",
                    joined(List.of(rules, given("--partitions"), given("--stats"), List.of("--date=" + date))));
            started.add(manager);
            CompletableFuture.anyOf(manager.onExit(), allLost).join();
            if (manager.isAlive()) {
                console.tell("fairmatch: every worker has ended, so the run cannot go on");
                return 1;
            }
            return manager.exitValue() == 0 || manager.exitValue() == 2 ? manager.exitValue() : 1;
        } finally {
            started.forEach(Process::destroy);
            for (Process process : started) {
                process.waitFor();
            }
        }
    }

    /** An option as it was typed, to be passed on. */
    private List<String> given(String name) {
        return spec.findOption(name).originalStringValues().stream()
                .map(value -> name + "=" + value)
                .toList();
    }

    private static List<String> joined(List<List<String>> parts) {
        return parts.stream().flatMap(List::stream).toList();
    }
}
