package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Mode;
import java.time.LocalDate;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fairmatch match}. */
@Command(name = "match", description = "Make a day's introductions.")
public final class MatchCommand extends MarketCommand {
    public MatchCommand(Console console) {
        super(console);
    }

    @Option(names = "--mode", paramLabel = "mutual|one-way", description = "Default: mutual.")
    void mode(Mode mode) {
        matchmaker.mode(mode);
    }

    @Option(names = "--per-member", paramLabel = "N", description = "The most matches for one member. Default: 3.")
    void perMember(int perMember) {
        matchmaker.perMember(perMember);
    }

    @Option(
            names = "--shortlist",
            paramLabel = "N",
            description = "How many top candidates the slots draw on. Default: 30.")
    void shortlist(int length) {
        matchmaker.shortlist(length);
    }

    @Override
    Result run(Market market, LocalDate date) {
        DailyMatches matches = matchmaker.build().match(market, date);
        String day = date.toString();
        return new Result(
                matches.report(),
                List.of("member", "partner", "slot", "score", "date"),
                matches.stream().map(match -> new String[] {
                    match.memberId(), match.partnerId(), match.slot(), CsvOutput.score(match.score()), day
                }));
    }
}
