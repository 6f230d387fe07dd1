package dev.fairmatch.cli.database;

import dev.fairmatch.cli.OutOption;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.cli.settlement.TickTable;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickReport;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch db settle}. */
@Command(name = "settle", description = "Run one tick, and list what it did. Running it again lists the same.")
final class TickCommand implements Callable<Integer> {
    private final DbCommand db;

    @Option(
            names = "--date",
            paramLabel = "YYYY-MM-DD",
            required = true,
            description = "Items due by this date are settled.")
    private LocalDate date = LocalDate.EPOCH;

    @Option(names = "--tick", paramLabel = "N", description = "Tells apart the ticks of one date. Default: 0.")
    private int number;

    @Option(names = "--max-pages", paramLabel = "N", required = true, description = "Pages in the tick.")
    private int maxPages;

    @Option(names = "--chunk-size", paramLabel = "N", required = true, description = "Items per page.")
    private int chunkSize;

    @Option(
            names = "--policy",
            paramLabel = "POLICY",
            description = "id, seller-cap, round-robin or fair-share. Default: id.")
    private FairnessPolicy policy = FairnessPolicy.id();

    @Mixin
    private OutOption out = new OutOption();

    TickCommand(DbCommand db) {
        this.db = db;
    }

    /** For commands that run no tick, and so have no use for a capacity. */
    static Settlement.Builder withoutTicks(Database database) {
        return Settlement.builder(database.settlementStore(), new Capacity(1, 1));
    }

    @Override
    public Integer call() throws IOException {
        Destination linesTo = out.open(new Outputs(db.console, List.of()));
        Capacity capacity = new Capacity(maxPages, chunkSize);
        TickId id = new TickId(date, number);
        return db.open(database -> {
            Settlement settlement = Settlement.builder(database.settlementStore(), capacity)
                    .policy(policy)
                    .build();
            if (settlement.reportOf(id).isPresent()) {
                db.console.tell("Tick " + id + " has already run, so nothing changes; --tick names a further one");
            }
            TickReport tick = settlement.tick(id);
            linesTo.write(writer -> {
                TickTable table = new TickTable(writer);
                table.add(number, tick);
                table.flush();
            });
            db.console.tell(String.format(
                    Locale.ROOT,
                    "Tick %s settled %,d items of %,d sellers; %,d due items still wait, and %,d sellers were passed over",
                    id,
                    tick.used(),
                    tick.served(),
                    tick.itemsLeft(),
                    tick.passedOver()));
            return 0;
        });
    }
}
