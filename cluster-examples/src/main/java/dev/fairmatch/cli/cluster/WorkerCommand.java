package dev.fairmatch.cli.cluster;

import dev.fairmatch.batch.MatchingWorker;
import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.database.RunCommand;
import dev.fairmatch.cli.matching.MatchOptions;
import dev.fairmatch.jdbi.StoredMatching;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code examples/cluster/run worker}. */
@Command(name = "worker", description = "Score partitions for any manager on this database, until stopped.")
final class WorkerCommand implements Callable<Integer> {
    private final ClusterCommand parent;
    private final Console console;

    @Mixin
    private DatabaseOptions where = new DatabaseOptions();

    @Mixin
    private MatchOptions options = new MatchOptions();

    @Option(
            names = "--lease-seconds",
            paramLabel = "N",
            description = "How long it may be silent before its partition goes to another. Default: 15.")
    private int leaseSeconds = 15;

    WorkerCommand(ClusterCommand parent) {
        this.parent = parent;
        this.console = parent.console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        parent.requireNoOptionsBefore("worker");
        return where.open(console, database -> {
            StoredMatching matching = RunCommand.matching(
                    database, options, options.matchmaker().executor(Executors.newCachedThreadPool()));
            MatchingWorker worker = MatchingWorker.builder(matching)
                    .name("worker-" + ProcessHandle.current().pid())
                    .lease(Duration.ofSeconds(leaseSeconds))
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                worker.close();
                PeakMemory.tell(console, worker.name());
            }));
            Thread.currentThread().join();
            return 0;
        });
    }
}
