package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Shortlists;
import java.time.LocalDate;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch shortlist}. */
@Command(name = "shortlist", description = "List each member's exact top candidates.")
public final class ShortlistCommand extends MarketCommand {
    @Option(names = "--top", paramLabel = "N", description = "How many candidates each member gets. Default: 9.")
    private int top = 9;

    @Mixin
    private ShortlistOptions options = new ShortlistOptions();

    public ShortlistCommand(Console console) {
        super(console);
    }

    @Override
    ShortlistOptions options() {
        return options;
    }

    @Override
    Result run(Market market, LocalDate date) {
        Shortlists lists = options.matchmaker().build().shortlist(market, date, top);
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
