package dev.fairmatch.cli.cluster;

import dev.fairmatch.batch.JobFailedException;
import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.database.DbCommand;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.FaultyMembersException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the processes meet. */
final class DatabaseOptions {
    static final String PASSWORD = "PGPASSWORD";

    @Option(
            names = "--url",
            paramLabel = "JDBC_URL",
            description = "A PostgreSQL that every process can reach. The password is read from PGPASSWORD.")
    private @Nullable String url;

    @Option(names = "--schema", paramLabel = "NAME", description = "Where the tables are. Default: fairmatch.")
    private String schema = Database.DEFAULT_SCHEMA;

    private @Nullable String password = System.getenv(PASSWORD);

    /** Returns the exit status. */
    @FunctionalInterface
    interface Job {
        int run(Database database) throws IOException, InterruptedException;
    }

    boolean hasUrl() {
        return url != null;
    }

    void use(String url, String password) {
        this.url = url;
        this.password = password;
    }

    /** Starts the subcommand in a process of its own, on the same database. */
    Process start(String subcommand, List<String> options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(subcommand, "--url=" + url, "--schema=" + schema));
        arguments.addAll(options);
        return ChildJvm.of(arguments, password).start();
    }

    int open(Console console, Job job) throws IOException, InterruptedException {
        if (url == null) {
            throw new BadInput("the option --url is missing");
        }
        DbCommand.requireNoPassword(url);
        try (Database database = Database.connect(url, password)) {
            return job.run(database.inSchema(schema));
        } catch (DatabaseException | FaultyMembersException | JobFailedException e) {
            console.tell("fairmatch: " + String.valueOf(e.getMessage()).replaceAll("\\s+", " "));
            return 1;
        }
    }
}
