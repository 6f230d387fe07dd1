package dev.fairmatch.cli.database;

import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.jdbi.Database;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fairmatch db migrate}. */
@Command(name = "migrate", description = "Create or upgrade the schema.")
final class MigrateCommand implements Callable<Integer> {
    private final DbCommand db;

    @Option(
            names = "--print",
            paramLabel = "FROM_VERSION",
            arity = "0..1",
            fallbackValue = "0",
            description = "Only print the SQL, for a new schema or one at this version.")
    private @Nullable Integer printFrom;

    MigrateCommand(DbCommand db) {
        this.db = db;
    }

    @Override
    public Integer call() throws IOException {
        if (printFrom != null) {
            String sql = Database.migrationSql(db.schema, printFrom);
            Destination.of(db.console.out()).write(out -> out.write(sql));
            return 0;
        }
        return db.openOrCreate(database -> {
            db.console.tell("Schema " + db.schema + " is up to date; versions applied: " + database.migrate());
            return 0;
        });
    }
}
