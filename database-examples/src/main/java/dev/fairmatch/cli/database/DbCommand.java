package dev.fairmatch.cli.database;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Main;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.FaultyMembersException;
import dev.fairmatch.settlement.ConflictException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fairmatch db}: the options that say where the database is. */
@Command(name = "db", description = "Match and settle on PostgreSQL.")
public final class DbCommand {
    private static final Pattern PASSWORD_IN_URL = Pattern.compile("(?i)[?&]password=|//[^/]*:[^/]*@");

    final Console console;

    @Option(
            names = "--url",
            paramLabel = "JDBC_URL",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Such as jdbc:postgresql://localhost/shop?user=app. The password is read from PGPASSWORD.")
    private @Nullable String url;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Run an embedded PostgreSQL in this folder, in place of --url.")
    private @Nullable Path dataDir;

    @Option(
            names = "--schema",
            paramLabel = "NAME",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Where the tables are. Default: fairmatch.")
    String schema = Database.DEFAULT_SCHEMA;

    /** What a subcommand does with the database. Returns the exit status. */
    @FunctionalInterface
    interface Job {
        int run(Database database) throws IOException;
    }

    private DbCommand(Console console) {
        this.console = console;
    }

    public static void main(String[] args) {
        System.exit(run(Console.system(), args));
    }

    /** Returns the exit status. */
    public static int run(Console console, String... args) {
        CommandLine db = new CommandLine(new DbCommand(console));
        DbCommand parent = db.getCommand();
        Stream.of(
                        new MigrateCommand(parent),
                        new ImportCommand(parent),
                        new RunCommand(parent),
                        new ExportCommand(parent),
                        new TickCommand(parent),
                        new ScheduleCommand(parent),
                        new StatusCommand(parent),
                        new AuditCommand(parent),
                        new PruneCommand(parent),
                        new WithdrawCommand(parent))
                .forEach(db::addSubcommand);
        return Main.run(console, List.of(db), args);
    }

    public static void requireNoPassword(String url) {
        if (PASSWORD_IN_URL.matcher(url).find()) {
            throw new BadInput("--url holds a password, which other users can see; set PGPASSWORD instead");
        }
    }

    int open(Job job) throws IOException {
        if (dataDir != null && !DataDirectory.exists(dataDir)) {
            throw new BadInput(dataDir + ": no database is there; db migrate makes one");
        }
        return openOrCreate(job);
    }

    int openOrCreate(Job job) throws IOException {
        try {
            if (url != null && dataDir == null) {
                requireNoPassword(url);
                return connect(url, System.getenv("PGPASSWORD"), job);
            }
            if (dataDir != null && url == null) {
                try (DataDirectory embedded = new DataDirectory(dataDir, console::tell)) {
                    return connect(embedded.url(), embedded.password(), job);
                }
            }
            throw new BadInput("give either --url or --data-dir");
        } catch (ConflictException e) {
            throw new BadInput(String.valueOf(e.getMessage()));
        } catch (DatabaseException | FaultyMembersException e) {
            console.tell("fairmatch: " + String.valueOf(e.getMessage()).replaceAll("\\s+", " "));
            return 1;
        }
    }

    private int connect(String url, @Nullable String password, Job job) throws IOException {
        try (Database database = Database.connect(url, password)) {
            return job.run(database.inSchema(schema));
        }
    }
}
