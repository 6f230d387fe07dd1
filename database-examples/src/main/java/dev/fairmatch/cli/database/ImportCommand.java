package dev.fairmatch.cli.database;

import dev.fairmatch.cli.OptionValues;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.matching.MarketFiles;
import dev.fairmatch.cli.settlement.ItemsFile;
import dev.fairmatch.cli.settlement.WeightsFile;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Market;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Settlement;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch db import}. Every file is read before anything is stored. */
@Command(
        name = "import",
        description = "Add or replace members, and add blocks, history and items. Repeats do no harm.")
final class ImportCommand implements Callable<Integer> {
    private final DbCommand db;

    @Mixin
    private MarketFiles files = new MarketFiles();

    @Option(
            names = "--items",
            paramLabel = "FILE",
            description = "Columns id,seller,kind,amount,currency,occurred_at, and optionally order and fee.")
    private @Nullable Path itemsFile;

    @Option(names = "--weights", paramLabel = "FILE", description = "Columns seller,weight, for fair-share.")
    private @Nullable Path weightsFile;

    @Option(
            names = "--fee-percent",
            paramLabel = "P",
            description = "Fixed now for each new sale that has no fee of its own. Default: 0.",
            converter = OptionValues.FeePercent.class)
    private BigDecimal feePercent = BigDecimal.ZERO;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "Where timestamps are dated. Default: UTC for items, and the system's for history.")
    private @Nullable ZoneId zone;

    @Option(
            names = "--same",
            paramLabel = "COLUMN",
            split = ",",
            description = "Keep these columns of the members, for match --same.")
    private List<String> groupColumns = new ArrayList<>();

    ImportCommand(DbCommand db) {
        this.db = db;
    }

    @Override
    public Integer call() throws IOException {
        if (files.paths().isEmpty() && itemsFile == null && weightsFile == null) {
            throw new BadInput("name a file with --members, --blocks, --history, --items or --weights");
        }
        List<String> notes = new ArrayList<>();
        Clock clock = zone == null ? db.console.clock() : db.console.clock().withZone(zone);
        Market market = files.read(
                        LocalDate.now(clock),
                        clock.getZone(),
                        groupColumns.stream().map(Column::key).toList(),
                        notes::add)
                .build();
        List<Item> items = itemsFile == null
                ? List.of()
                : ItemsFile.inOrder(
                        itemsFile, files.spelling(), Objects.requireNonNullElse(zone, ZoneOffset.UTC), notes::add);
        Map<String, Double> weights = WeightsFile.read(weightsFile, files.spelling(), notes::add);
        notes.forEach(db.console::tell);

        return db.open(database -> {
            Settlement settlement =
                    TickCommand.withoutTicks(database).feePercent(feePercent).build();
            if (!files.paths().isEmpty()) {
                int saved = StoredMatching.builder(database).build().saveAll(market);
                db.console.tell(String.format(
                        Locale.ROOT,
                        "Members stored: %,d; erased earlier, so not stored: %,d; faulty rows skipped: %,d",
                        saved,
                        market.members().size() - saved,
                        files.skippedRows()));
            }
            if (itemsFile != null) {
                int added = settlement.recordAll(items);
                db.console.tell(String.format(
                        Locale.ROOT, "Items recorded: %,d; known already: %,d", added, items.size() - added));
            }
            weights.forEach((sellerId, weight) -> settlement.updateTerms(sellerId, terms -> terms.withWeight(weight)));
            return 0;
        });
    }
}
