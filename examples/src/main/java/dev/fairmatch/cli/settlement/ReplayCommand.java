package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.OptionValues;
import dev.fairmatch.cli.OutOption;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.ProgressBar;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.cli.files.Spelling;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.settlement.replay.History;
import dev.fairmatch.settlement.replay.Replay;
import dev.fairmatch.settlement.replay.ReplayResult;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code settle} and {@code compare} share: read the files, replay, then write the result, report and summary. */
abstract class ReplayCommand implements Callable<Integer> {
    private final Console console;

    @Option(
            names = "--items",
            paramLabel = "FILE",
            required = true,
            description = "Columns id,seller,kind,amount,currency,occurred_at, and optionally order and fee.")
    private Path items = Path.of("");

    @Option(
            names = "--weights",
            paramLabel = "FILE",
            description = "Columns seller,weight, for fair-share. Default: 1 each.")
    private @Nullable Path weights;

    @Option(
            names = "--policy",
            paramLabel = "POLICY",
            description =
                    "id, seller-cap, round-robin or fair-share; for compare, the one that costs are measured against. Default: id.")
    private FairnessPolicy policy = FairnessPolicy.id();

    @Option(names = "--max-pages", paramLabel = "N", description = "Pages per tick. Default: 100.")
    private int maxPages = 100;

    @Option(names = "--chunk-size", paramLabel = "N", description = "Items per page. Default: 500.")
    private int chunkSize = 500;

    @Option(
            names = "--fee-percent",
            paramLabel = "P",
            description = "Charged on each sale that has no fee of its own. Default: 0.",
            converter = OptionValues.FeePercent.class)
    private BigDecimal feePercent = BigDecimal.ZERO;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "Where timestamps with an offset are dated. Default: UTC.")
    private ZoneId zone = ZoneOffset.UTC;

    @Mixin
    private OutOption out = new OutOption();

    @Option(names = "--report", paramLabel = "FILE", description = "Write a self-contained HTML page with charts.")
    private @Nullable Path report;

    @Option(names = "--stats", paramLabel = "FILE", description = "Write the figures as JSON.")
    private @Nullable Path stats;

    @Mixin
    private Spelling spelling = new Spelling();

    private long writingNanos;

    /** Replays the file under a policy, handing over each tick's report. */
    @FunctionalInterface
    interface Replayer {
        ReplayResult run(FairnessPolicy policy, Consumer<TickReport> eachTick);
    }

    private record Input(History history, long began) {}

    ReplayCommand(Console console) {
        this.console = console;
    }

    /** Writes the command's result, and returns what it replayed, the chosen policy first. */
    abstract List<ReplayResult> run(Replayer replayer, FairnessPolicy chosen, Writer out) throws IOException;

    @Override
    public Integer call() throws IOException {
        Outputs outputs = new Outputs(
                console,
                Stream.concat(Stream.of(items), Stream.ofNullable(weights)).toList());
        Destination resultTo = out.open(outputs);
        Optional<Destination> reportTo = outputs.optional(report);
        Optional<Destination> statsTo = outputs.optional(stats);
        Capacity capacity = new Capacity(maxPages, chunkSize);
        List<String> notes = new ArrayList<>();
        Map<String, Double> sellerWeights = WeightsFile.read(weights, spelling, notes::add);
        Input input = readItems(notes);
        History history = input.history();
        Replay replay = Replay.of(history, capacity).withFeePercent(feePercent).withWeights(sellerWeights);

        List<ReplayResult> results = new ArrayList<>();
        try (ProgressBar bar = new ProgressBar(console)) {
            resultTo.write(writer -> results.addAll(
                    run((one, eachTick) -> replay(replay, history, one, eachTick, bar), policy, writer)));
        } catch (IllegalArgumentException e) {
            throw new BadInput(items + ": " + e.getMessage());
        }
        Comparison comparison = new Comparison(results);
        double seconds = (System.nanoTime() - input.began() - writingNanos) / 1e9;
        if (reportTo.isPresent()) {
            reportTo.get()
                    .write(writer -> new SettlementReport(String.valueOf(items.getFileName()), capacity, comparison)
                            .writeTo(writer));
        }
        if (statsTo.isPresent()) {
            statsTo.get().write(writer -> writer.write(comparison.json(seconds)));
        }
        ItemsFile.noteLookAlikes(items, history, notes::add);
        List<String> strangers = sellerWeights.keySet().stream()
                .filter(seller -> !history.itemsBySeller().containsKey(seller))
                .toList();
        if (!strangers.isEmpty()) {
            notes.add(weights + ": no item belongs to " + BadInput.quote(strangers));
        }
        if (weights != null
                && results.stream()
                        .noneMatch(result -> result.policy()
                                .equals(FairnessPolicy.fairShare().name()))) {
            notes.add(weights + ": only fair-share settles by weight");
        }
        notes.forEach(console::tell);
        console.tell(comparison.summary(seconds));
        return 0;
    }

    private Input readItems(List<String> notes) {
        ItemsFile file = CsvFile.parse(
                items, spelling, ItemsFile.COLUMNS, notes::add, csv -> new ItemsFile(csv, zone, item -> {}));
        long began = System.nanoTime();
        return new Input(file.toHistory(), began);
    }

    private ReplayResult replay(
            Replay replay, History history, FairnessPolicy one, Consumer<TickReport> eachTick, ProgressBar bar) {
        AtomicLong settled = new AtomicLong();
        return replay.run(one, tick -> {
            long began = System.nanoTime();
            eachTick.accept(tick);
            writingNanos += System.nanoTime() - began;
            bar.show(one.name(), (double) settled.addAndGet(tick.used()) / history.size());
        });
    }
}
