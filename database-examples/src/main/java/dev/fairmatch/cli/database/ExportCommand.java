package dev.fairmatch.cli.database;

import dev.fairmatch.cli.OutOption;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.cli.matching.MatchRows;
import dev.fairmatch.jdbi.Introduction;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Match;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch db export}. */
@Command(name = "export", description = "List a day's introductions, as match does.")
final class ExportCommand implements Callable<Integer> {
    private final DbCommand db;

    @Option(names = "--date", paramLabel = "YYYY-MM-DD", required = true, description = "The business date.")
    private LocalDate date = LocalDate.EPOCH;

    @Mixin
    private OutOption out = new OutOption();

    ExportCommand(DbCommand db) {
        this.db = db;
    }

    @Override
    public Integer call() throws IOException {
        Destination rowsTo = out.open(new Outputs(db.console, List.of()));
        return db.open(database -> {
            StoredMatching matching = StoredMatching.builder(database).build();
            RunRecord run = matching.runOf(date)
                    .orElseThrow(
                            () -> new BadInput(date + " has not been matched; db status lists the dates that have"));
            List<Introduction> shown = matching.introductionsOn(date);
            if (shown.size() < 2 * run.pairs()) {
                db.console.tell(
                        "The run stored " + run.pairs() + " pairs; some have since been hidden, erased or pruned");
            }
            Stream<Match> matches =
                    shown.stream().map(one -> new Match(one.memberId(), one.partnerId(), one.slot(), one.score()));
            rowsTo.write(writer -> CsvOutput.write(writer, MatchRows.HEADER, MatchRows.of(matches, date)));
            return 0;
        });
    }
}
