package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.OutOption;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.ProgressBar;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code match}, {@code shortlist} and {@code explain} share: read the files, run, then write the rows and a summary. */
abstract class MarketCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private MarketFiles files = new MarketFiles();

    @Mixin
    private OutOption out = new OutOption();

    @Option(names = "--stats", paramLabel = "FILE", description = "Write the run's counts and times as JSON.")
    private @Nullable Path stats;

    @Option(names = "--date", paramLabel = "YYYY-MM-DD", description = "The run's date. Default: today.")
    private @Nullable LocalDate date;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "Time zone of today and of timestamps in history, such as Asia/Seoul. Default: the system's.")
    private @Nullable ZoneId zone;

    /** A finished run, and how to write it. */
    record Result(RunReport report, Destination.Content content) {}

    MarketCommand(Console console) {
        this.console = console;
    }

    abstract Result run(Matchmaker matchmaker, Market market, LocalDate date);

    abstract ShortlistOptions options();

    Matchmaker.Builder matchmaker() {
        return options().matchmaker();
    }

    int skippedRows() {
        return files.skippedRows();
    }

    Optional<Path> reportFile() {
        return Optional.empty();
    }

    /** Called only if there is a {@link #reportFile}. */
    Destination.Content report(Market market, LocalDate date) {
        return out -> {};
    }

    @Override
    public Integer call() throws IOException {
        files.requireMembers();
        Outputs outputs = new Outputs(console, files.paths());
        Destination rowsTo = out.open(outputs);
        Optional<Destination> statsTo = outputs.optional(stats);
        Optional<Destination> reportTo = outputs.optional(reportFile().orElse(null));
        Matchmaker understudy = matchmaker().threads(1).build();
        Clock clock = zone == null ? console.clock() : console.clock().withZone(zone);
        LocalDate day = date == null ? LocalDate.now(clock) : date;
        List<String> notes = new ArrayList<>();
        Market.Builder read;

        try (Rehearsal rehearsal = new Rehearsal(sample -> run(understudy, sample, day))) {
            Consumer<List<Member>> soFar = options().threads() > 1 ? rehearsal::see : members -> {};
            read = files.read(day, clock.getZone(), options().groupColumns(), notes::add, soFar);
        }

        long began = System.nanoTime();
        Market market = read.build();
        Summary summary;
        try (ProgressBar bar = new ProgressBar(console)) {
            Result result = run(matchmaker().listener(bar::show).build(), market, day);
            summary =
                    new Summary(day, result.report(), files.skippedRows(), Duration.ofNanos(System.nanoTime() - began));
            bar.clear();
            rowsTo.write(result.content());
            if (reportTo.isPresent()) {
                reportTo.get().write(report(market, day));
            }
        }
        if (statsTo.isPresent()) {
            statsTo.get().write(writer -> writer.write(summary.json()));
        }
        notes.forEach(console::tell);
        summary.lines().forEach(console::tell);
        return 0;
    }
}
