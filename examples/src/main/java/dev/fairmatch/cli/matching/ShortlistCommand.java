package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Shortlists;
import java.time.LocalDate;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch shortlist}. */
@Command(name = "shortlist", description = "List each member's exact top candidates.")
public final class ShortlistCommand extends MarketCommand {
    private int top = 9;

    @Mixin
    private ShortlistOptions options = new ShortlistOptions();

    public ShortlistCommand(Console console) {
        super(console);
    }

    @Option(names = "--top", paramLabel = "N", description = "How many candidates each member gets. Default: 9.")
    void top(int top) {
        // The builder has the same limits, and refuses before any file is read.
        Matchmaker.builder().shortlist(top);
        this.top = top;
    }

    @Override
    ShortlistOptions options() {
        return options;
    }

    @Override
    Result run(Matchmaker matchmaker, Market market, LocalDate date) {
        Shortlists lists = matchmaker.shortlist(market, date, top);
        return new Result(
                lists.report(),
                out -> CsvOutput.write(
                        out,
                        List.of("member", "partner", "rank", "score"),
                        lists.stream().map(entry -> new String[] {
                            entry.memberId(),
                            entry.partnerId(),
                            Integer.toString(entry.rank()),
                            CsvOutput.score(entry.score())
                        })));
    }
}
