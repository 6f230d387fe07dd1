package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.ProgressBar;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.RunReport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code match} and {@code shortlist} share: read the files, run, then write the rows and a summary. */
abstract class MarketCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private MarketFiles files = new MarketFiles();

    @Option(names = "--out", paramLabel = "FILE", description = "Where the result goes. Default: standard output.")
    private @Nullable Path out;

    @Option(names = "--stats", paramLabel = "FILE", description = "Write the run's counts and times as JSON.")
    private @Nullable Path stats;

    @Option(names = "--date", paramLabel = "YYYY-MM-DD", description = "The run's date. Default: today.")
    private @Nullable LocalDate date;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "Time zone of today and of timestamps in history, such as Asia/Seoul. Default: the system's.")
    private @Nullable ZoneId zone;

    /** The rows of a finished run, not yet formatted. */
    record Result(RunReport report, List<String> header, Stream<String[]> rows) {}

    MarketCommand(Console console) {
        this.console = console;
    }

    abstract Result run(Market market, LocalDate date);

    abstract Matchmaker.Builder matchmaker();

    @Override
    public Integer call() throws IOException {
        files.requireMembers();
        Outputs outputs = new Outputs(console, files.paths());
        Destination rowsTo = outputs.result(out);
        Optional<Destination> statsTo = outputs.optional(stats);
        Clock clock = zone == null ? console.clock() : console.clock().withZone(zone);
        LocalDate day = date == null ? LocalDate.now(clock) : date;
        List<String> notes = new ArrayList<>();
        Market.Builder market = files.read(day, clock.getZone(), notes::add);

        long began = System.nanoTime();
        Result result;
        ExecutorService helpers = Executors.newCachedThreadPool();
        try (ProgressBar bar = new ProgressBar(console)) {
            matchmaker().executor(helpers).listener(bar::show);
            result = run(market.build(), day);
        } finally {
            helpers.shutdown();
        }
        Summary summary =
                new Summary(day, result.report(), files.skippedRows(), Duration.ofNanos(System.nanoTime() - began));

        rowsTo.write(writer -> CsvOutput.write(writer, result.header(), result.rows()));
        if (statsTo.isPresent()) {
            statsTo.get().write(writer -> writer.write(summary.json()));
        }
        notes.forEach(console::tell);
        summary.lines().forEach(console::tell);
        return 0;
    }
}
