package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Mode;
import java.time.LocalDate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch match}. */
@Command(name = "match", description = "Make a day's introductions.")
public final class MatchCommand extends MarketCommand {
    @Mixin
    private MatchOptions options = new MatchOptions();

    public MatchCommand(Console console) {
        super(console);
    }

    @Option(names = "--mode", paramLabel = "mutual|one-way", description = "Default: mutual.")
    void mode(Mode mode) {
        matchmaker().mode(mode);
    }

    @Override
    Matchmaker.Builder matchmaker() {
        return options.matchmaker();
    }

    @Override
    Result run(Market market, LocalDate date) {
        DailyMatches matches = matchmaker().build().match(market, date);
        return new Result(matches.report(), MatchRows.HEADER, MatchRows.of(matches.stream(), date));
    }
}
