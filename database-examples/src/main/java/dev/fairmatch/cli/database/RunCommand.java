package dev.fairmatch.cli.database;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.ProgressBar;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.matching.MatchOptions;
import dev.fairmatch.cli.matching.Summary;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Matchmaker;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch db match}. */
@Command(name = "match", description = "Make and store a day's introductions. Running a date again changes nothing.")
public final class RunCommand implements Callable<Integer> {
    private final DbCommand db;

    @Mixin
    private MatchOptions options = new MatchOptions();

    @Option(names = "--date", paramLabel = "YYYY-MM-DD", required = true, description = "The business date.")
    private LocalDate date = LocalDate.EPOCH;

    @Option(names = "--top-up", description = "Fill the room that the date has left.")
    private boolean topUp;

    RunCommand(DbCommand db) {
        this.db = db;
    }

    @Override
    public Integer call() throws IOException {
        Matchmaker.Builder matchmaker = options.matchmaker();
        return db.open(database -> {
            RunRecord run;
            try (ProgressBar bar = new ProgressBar(db.console)) {
                StoredMatching matching = matching(database, options, matchmaker.listener(bar::show));
                if (!topUp && matching.runOf(date).isPresent()) {
                    db.console.tell(
                            date + " has already run, so nothing changes; --top-up fills the room that is left");
                }
                run = topUp ? matching.topUp(date) : matching.run(date);
            }
            describe(run, db.console);
            return 0;
        });
    }

    public static StoredMatching matching(Database database, MatchOptions options, Matchmaker.Builder matchmaker) {
        StoredMatching matching =
                StoredMatching.builder(database).matchmaker(matchmaker.build()).build();
        for (String column : options.groupColumns()) {
            if (!matching.hasAttribute(column)) {
                throw new BadInput(
                        "no member has the column " + BadInput.quote(column) + "; import the members with --same");
            }
        }
        return matching;
    }

    public static void describe(RunRecord run, Console console) {
        Summary.leftOut(run.excluded()).forEach(console::tell);
        run.faults().forEach((id, column) -> console.tell("Left out, faulty " + column + ": " + BadInput.quote(id)));
        console.tell(String.format(
                Locale.ROOT,
                "%s: %,d members took part and %,d got someone; %,d pairs stored in %.2f s",
                run.date(),
                run.participants(),
                run.served(),
                run.pairs(),
                Duration.between(run.started(), run.ended().orElseThrow()).toMillis() / 1e3));
    }
}
