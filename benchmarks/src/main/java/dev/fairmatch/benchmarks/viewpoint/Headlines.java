package dev.fairmatch.benchmarks.viewpoint;

import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Spelling;
import dev.fairmatch.cli.files.Thousands;
import dev.fairmatch.viewpoint.Catalog;
import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.Recommendation;
import dev.fairmatch.viewpoint.Recommendations;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import dev.fairmatch.web.InProcessEmbedder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Asks for five recommendations for every headline in a file of {@code id,title,topic,viewpoint}. The pipeline sees no topic. Shares
 * are of five places for each headline, so a place left empty counts against us.
 */
final class Headlines {
    private static final int TOP = 5;
    private static final int POOL = 50;
    private static final int STRANGERS = 1000;

    private final List<Catalog.Entry> entries = new ArrayList<>();
    private final Map<String, String> topics = new HashMap<>();

    Headlines(Path path) {
        CsvFile.read(path, new Spelling(), List.of("id", "title", "topic", "viewpoint"), note -> {}, file -> {
            Column id = file.required("id");
            Column title = file.required("title");
            Column topic = file.required("topic");
            Column viewpoint = file.required("viewpoint");
            file.forEachRow(row -> {
                entries.add(row.number(
                        viewpoint,
                        Thousands.NEVER,
                        number -> new Catalog.Entry(row.id(id), row.read(title, text -> text), number.doubleValue())));
                topics.put(row.id(id), row.id(topic));
            });
        });
    }

    void print() {
        Catalog catalog = new Catalog(entries);
        System.out.printf(Locale.ROOT, "%,d headlines%n", entries.size());
        compare("Keywords", builder(catalog).source(catalog));
        strangers("Keywords", builder(catalog));
        Embedder embedder = new InProcessEmbedder();
        OpposingViews.Builder embedded = builder(catalog).embedder(embedder).store(ViewpointStore.inMemory());
        requireNone(embedded.build()
                .add(entries.stream().map(Catalog.Entry::content).toList()));
        compare("Embeddings", embedded);
        strangers("Embeddings", builder(catalog).embedder(embedder));
    }

    private static OpposingViews.Builder builder(Catalog catalog) {
        return OpposingViews.builder(catalog).deadline(Duration.ofHours(1)).resultLifetime(Duration.ZERO);
    }

    /** With the floor off, the pool holds the plain nearest neighbours by the very same similarity. */
    private void compare(String name, OpposingViews.Builder builder) {
        OpposingViews ours = builder.build();
        OpposingViews unfloored = builder.topicFloor(-1).build();
        double good = measure(name + ", ours", source -> ask(ours, source, TOP));
        double plain = measure(
                name + ", plain nearest",
                source -> ask(unfloored, source, POOL)
                        .sorted(Comparator.comparingDouble(Recommendation::topicSimilarity)
                                .reversed()
                                .thenComparing(Recommendation::id))
                        .limit(TOP));
        System.out.printf(Locale.ROOT, "%s: ours is %.2f times plain%n", name, good / plain);
    }

    /** Tries the floor: each of some random pairs on different topics is alone in a store. */
    private void strangers(String name, OpposingViews.Builder builder) {
        SplittableRandom random = new SplittableRandom(0);
        int recommended = 0;
        for (int pairs = 0; pairs < STRANGERS; ) {
            Content source = entries.get(random.nextInt(entries.size())).content();
            Content other = entries.get(random.nextInt(entries.size())).content();
            if (!Objects.equals(topics.get(source.id()), topics.get(other.id()))) {
                OpposingViews views = builder.build();
                requireNone(views.add(List.of(other)));
                recommended += (int) ask(views, source, TOP).count();
                pairs++;
            }
        }
        System.out.printf(
                Locale.ROOT, "%s: %d of %,d pairs on different topics pass the floor%n", name, recommended, STRANGERS);
    }

    private double measure(String name, Function<Content, Stream<Recommendation>> recommend) {
        record Place(boolean onTopic, boolean opposing) {}
        List<Place> places = entries.parallelStream()
                .map(Catalog.Entry::content)
                .flatMap(source -> recommend
                        .apply(source)
                        .map(item -> new Place(
                                Objects.equals(topics.get(item.id()), topics.get(source.id())), item.opposing())))
                .toList();
        double percent = 100.0 / (TOP * entries.size());
        double both = percent
                * (double) places.stream()
                        .filter(place -> place.onTopic && place.opposing)
                        .count();
        System.out.printf(
                Locale.ROOT,
                "%s: same topic and opposing %.1f%%; same topic %.1f%%; opposing %.1f%%; filled %.1f%%%n",
                name,
                both,
                percent * (double) places.stream().filter(Place::onTopic).count(),
                percent * (double) places.stream().filter(Place::opposing).count(),
                percent * places.size());
        return both;
    }

    private static Stream<Recommendation> ask(OpposingViews views, Content source, int top) {
        Recommendations result = views.forArticle(source, top);
        requireNone(result.failures());
        return result.items().stream();
    }

    private static void requireNone(List<Failure> failures) {
        if (!failures.isEmpty()) {
            throw new IllegalStateException(failures.toString());
        }
    }
}
