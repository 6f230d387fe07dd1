package dev.fairmatch.cli.database;

import dev.fairmatch.jdbi.StoredMatching;
import java.io.IOException;
import java.time.LocalDate;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fairmatch db withdraw}. */
@Command(name = "withdraw", description = "Take back the latest date, if it was run by mistake.")
final class WithdrawCommand implements Callable<Integer> {
    private final DbCommand db;

    @Option(names = "--date", paramLabel = "YYYY-MM-DD", required = true, description = "The latest date that has run.")
    private LocalDate date = LocalDate.EPOCH;

    WithdrawCommand(DbCommand db) {
        this.db = db;
    }

    @Override
    public Integer call() throws IOException {
        return db.open(database -> {
            db.console.tell(date
                    + (StoredMatching.builder(database).build().withdraw(date)
                            ? " is withdrawn"
                            : " has no run to withdraw"));
            return 0;
        });
    }
}
