package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import java.time.LocalDate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fairmatch explain}. */
@Command(
        name = "explain",
        description = "Say why a member got their matches, or none. For operators: it shows others' traits and blocks.")
public final class ExplainCommand extends DayCommand {
    @Option(names = "--member", paramLabel = "ID", required = true, description = "Whom to explain.")
    private String memberId = "";

    public ExplainCommand(Console console) {
        super(console);
    }

    @Override
    Result run(Matchmaker matchmaker, Market market, LocalDate date) {
        if (market.members().stream().noneMatch(member -> member.id().equals(memberId))) {
            throw new BadInput("--member: no member has the id " + BadInput.quote(memberId)
                    + (skippedRows() > 0 ? "; theirs may be a faulty row that was skipped" : ""));
        }

        DailyMatches matches = matchmaker.match(market, date);
        String text = ExplanationText.of(matchmaker.explain(memberId, market, matches));
        return new Result(matches.report(), out -> out.write(text));
    }
}
