package dev.fairmatch.cli.database;

import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.jdbi.Discrepancy;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code fairmatch db audit}. */
@Command(
        name = "audit",
        description = "Recompute every balance from the entries, list what differs, and fail if anything does.")
final class AuditCommand implements Callable<Integer> {
    private final DbCommand db;

    AuditCommand(DbCommand db) {
        this.db = db;
    }

    @Override
    public Integer call() throws IOException {
        return db.open(database -> {
            List<Discrepancy> found = database.auditSettlement();
            Destination.of(db.console.out())
                    .write(out -> CsvOutput.write(
                            out,
                            List.of("seller", "currency", "figure", "stored", "recomputed"),
                            found.stream().map(one -> new String[] {
                                one.sellerId(),
                                one.currency(),
                                one.figure(),
                                one.stored().toString(),
                                one.recomputed().toString()
                            })));
            db.console.tell(found.isEmpty() ? "The books add up" : "Figures that do not add up: " + found.size());
            return found.isEmpty() ? 0 : 1;
        });
    }
}
