package dev.fairmatch.cli.database;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Table;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.settlement.Backlog;
import java.io.IOException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code fairmatch db status}. */
@Command(name = "status", description = "Show recent runs by date, and the backlogs.")
final class StatusCommand implements Callable<Integer> {
    private static final int RUNS = 30;
    private static final int SELLERS = 10;
    private static final LocalDate END_OF_TIME = LocalDate.of(9999, 12, 31);

    private final DbCommand db;

    StatusCommand(DbCommand db) {
        this.db = db;
    }

    @Override
    public Integer call() throws IOException {
        return db.open(database -> {
            Table runs = runs(StoredMatching.builder(database).build().recentRuns(RUNS));
            Table backlogs = backlogs(TickCommand.withoutTicks(database).build().backlogs(END_OF_TIME));
            Destination.of(db.console.out()).write(out -> out.write(runs.toText() + "\n" + backlogs.toText()));
            return 0;
        });
    }

    private static Table runs(List<RunRecord> runs) {
        return new Table(
                "Recent runs",
                List.of("date", "kind", "status", "started", "members", "served", "pairs", "faulty"),
                runs.stream()
                        .map(run -> List.of(
                                run.date().toString(),
                                run.isTopUp() ? "top-up" : "daily",
                                Console.word(run.status())
                                        + run.failure()
                                                .map(kind -> " (" + kind + ")")
                                                .orElse(""),
                                run.started().truncatedTo(ChronoUnit.SECONDS).toString(),
                                Table.count(run.participants()),
                                Table.count(run.served()),
                                Table.count(run.pairs()),
                                Table.count(run.faulty())))
                        .toList());
    }

    private static Table backlogs(List<Backlog> backlogs) {
        return new Table(
                "Unsettled items: "
                        + Table.count(
                                backlogs.stream().mapToLong(Backlog::items).sum()) + "; their sellers: "
                        + Table.count(backlogs.size()),
                List.of("longest waiting", "items", "first due"),
                backlogs.stream()
                        .sorted(Comparator.comparing(Backlog::since))
                        .limit(SELLERS)
                        .map(backlog -> List.of(
                                backlog.sellerId(),
                                Table.count(backlog.items()),
                                backlog.since().toString()))
                        .toList());
    }
}
