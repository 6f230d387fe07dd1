package dev.fairmatch.cli.database;

import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Matchmaker;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fairmatch db prune}. */
@Command(name = "prune", description = "Remove old pairs that were neither matched nor declined.")
final class PruneCommand implements Callable<Integer> {
    private final DbCommand db;
    private final Matchmaker.Builder matchmaker = Matchmaker.builder();

    @Option(names = "--before", paramLabel = "YYYY-MM-DD", required = true, description = "The first date to keep.")
    private LocalDate before = LocalDate.EPOCH;

    PruneCommand(DbCommand db) {
        this.db = db;
    }

    @Option(
            names = "--cooldown-days",
            paramLabel = "N",
            description = "That of your runs; what it needs is kept. Default: 30.")
    void cooldownDays(int days) {
        matchmaker.cooldownDays(days);
    }

    @Override
    public Integer call() throws IOException {
        return db.open(database -> {
            long pruned = StoredMatching.builder(database)
                    .matchmaker(matchmaker.build())
                    .build()
                    .prune(before);
            db.console.tell(String.format(Locale.ROOT, "Pairs removed: %,d", pruned));
            return 0;
        });
    }
}
