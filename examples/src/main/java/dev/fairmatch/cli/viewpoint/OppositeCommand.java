package dev.fairmatch.cli.viewpoint;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.cli.files.Spelling;
import dev.fairmatch.viewpoint.Catalog;
import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.Recommendation;
import dev.fairmatch.viewpoint.Recommendations;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch opposite}. */
@Command(
        name = "opposite",
        description = "List a catalog's titles on the same topic as one of them, opposing viewpoints first.")
public final class OppositeCommand implements Callable<Integer> {
    private final Console console;

    @Option(
            names = "--catalog",
            paramLabel = "FILE",
            required = true,
            description = "Columns id,title,viewpoint. A viewpoint is from 0 to 1.")
    private Path file = Path.of("");

    @Option(names = "--id", paramLabel = "ID", required = true, description = "The title to start from.")
    private String id = "";

    @Option(names = "--top", paramLabel = "N", description = "How many to list at most, up to 50. Default: 5.")
    private int top = 5;

    @Option(
            names = "--floor",
            paramLabel = "X",
            description = "The least keyword overlap that counts as the same topic, from 0 to 1. Default: 0.1.")
    private @Nullable Double floor;

    @Option(names = "--out", paramLabel = "FILE", description = "Where the result goes. Default: standard output.")
    private @Nullable Path out;

    @Mixin
    private Spelling spelling = new Spelling();

    public OppositeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (floor != null && (floor < 0 || floor > 1)) {
            throw new BadInput("--floor must be from 0 to 1, was " + floor);
        }
        Destination rowsTo = new Outputs(console, List.of(file)).result(out);
        List<String> notes = new ArrayList<>();
        Catalog catalog = CatalogFile.read(file, spelling, notes::add);
        Content source =
                catalog.find(id).orElseThrow(() -> new BadInput(file + ": no row has the id " + BadInput.quote(id)));
        // A catalog always answers, so a slow machine must not cut it short.
        OpposingViews.Builder builder =
                OpposingViews.builder(catalog).source(catalog).deadline(Duration.ofDays(1));
        Optional.ofNullable(floor).ifPresent(builder::topicFloor);
        Recommendations result = builder.build().forArticle(source, top);
        if (result.isPartial()) {
            throw new IllegalStateException("the catalog failed: " + result.failures());
        }
        List<Recommendation> items = result.items();
        rowsTo.write(writer -> CsvOutput.write(
                writer,
                List.of("rank", "id", "title", "viewpoint", "topic_similarity", "opposing"),
                IntStream.range(0, items.size()).mapToObj(place -> row(place + 1, items.get(place)))));
        notes.forEach(console::tell);
        console.tell("For " + BadInput.quote(source.title()) + " at viewpoint "
                + plain(result.viewpoint().orElseThrow()) + ": "
                + (items.isEmpty()
                        ? "no other title shares enough of its keywords"
                        : items.size() + " listed, "
                                + items.stream()
                                        .filter(Recommendation::opposing)
                                        .count() + " opposing"));
        return 0;
    }

    private static String[] row(int rank, Recommendation item) {
        return new String[] {
            Integer.toString(rank),
            item.id(),
            item.title(),
            plain(item.viewpoint()),
            CsvOutput.score(item.topicSimilarity()),
            Boolean.toString(item.opposing())
        };
    }

    private static String plain(double viewpoint) {
        return BigDecimal.valueOf(viewpoint).toPlainString();
    }
}
