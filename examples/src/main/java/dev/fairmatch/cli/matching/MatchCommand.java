package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.quality.Simulation;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fairmatch match}. */
@Command(name = "match", description = "Make a day's introductions.")
public final class MatchCommand extends DayCommand {
    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Write a self-contained HTML page on the matches' quality.")
    private @Nullable Path report;

    private int reportDays = 7;

    public MatchCommand(Console console) {
        super(console);
    }

    @Option(
            names = "--report-days",
            paramLabel = "N",
            description = "How many days the report simulates, in each mode. Default: 7.")
    void reportDays(int days) {
        if (days < 1 || days > Simulation.MAX_DAYS) {
            throw new IllegalArgumentException(
                    "--report-days must be from 1 to " + Simulation.MAX_DAYS + ", was " + days);
        }
        reportDays = days;
    }

    @Override
    Result run(Matchmaker matchmaker, Market market, LocalDate date) {
        DailyMatches matches = matchmaker.match(market, date);
        return new Result(
                matches.report(), out -> CsvOutput.write(out, MatchRows.HEADER, MatchRows.of(matches.stream(), date)));
    }

    @Override
    Optional<Path> reportFile() {
        return Optional.ofNullable(report);
    }

    @Override
    Destination.Content report(Market market, LocalDate date) {
        Map<Mode, List<Simulation.Day>> days = new EnumMap<>(Mode.class);
        for (Mode mode : Mode.values()) {
            days.put(mode, Simulation.run(matchmaker().mode(mode).build(), market, date, reportDays));
        }
        return new MatchingReport(days)::writeTo;
    }
}
