package dev.fairmatch.benchmarks.viewpoint;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.internal.viewpoint.PostgresViewpointStore;
import dev.fairmatch.viewpoint.Assessment;
import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.Keywords;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.StoredItem;
import dev.fairmatch.viewpoint.store.UnitVector;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Compares the pool that pgvector's index finds with the exact one, from the store in memory. It replaces the schema {@code
 * bench_viewpoints}. The topics are generated: each is the mean of four keywords of one subject and two of any.
 */
final class PoolRecall {
    private static final String JUDGE = "judge";
    private static final int SUBJECTS = 500;
    private static final int KEYWORDS_PER_SUBJECT = 40;
    private static final int BATCH = 1000;
    private static final int QUERIES = 200;
    private static final int POOL = 50;
    private static final Instant NOW = Instant.EPOCH;

    private final SplittableRandom random = new SplittableRandom(0);
    private final Map<String, UnitVector> embeddings = new HashMap<>();
    private final Embedder embedder;
    private final EmbeddingSpace space;
    private final int items;

    PoolRecall(int items, int dimensions) {
        this.items = items;
        this.embedder = new SlowProviders(Duration.ZERO, dimensions);
        this.space = EmbeddingSpace.of(embedder);
        // A quarter of each keyword is common to all, a quarter is its subject's, and half is its own.
        float[] common = near(new float[dimensions], 1);
        for (int subject = 0; subject < SUBJECTS; subject++) {
            float[] centre = near(common, 1);
            for (int word = 0; word < KEYWORDS_PER_SUBJECT; word++) {
                embeddings.put(subject + "/" + word, UnitVector.of(near(centre, Math.sqrt(2))));
            }
        }
    }

    /** The index grows row by row, as it does in use, unless it is to be built after them. */
    void print(String url, boolean buildsAfter) throws SQLException {
        try (Database database =
                Database.connect(url, System.getenv("PGPASSWORD")).inSchema("bench_viewpoints")) {
            execute(database, "DROP SCHEMA IF EXISTS bench_viewpoints CASCADE");
            database.migrate();
            if (!database.indexTopics(embedder)) {
                throw new IllegalStateException("this server has no pgvector");
            }
            PostgresViewpointStore indexed = (PostgresViewpointStore) database.viewpointStore();
            ViewpointStore exact = ViewpointStore.inMemory();
            for (int first = 0; first < items; first += BATCH) {
                save(first, List.of(indexed, exact));
                if (buildsAfter && first == 0) {
                    execute(database, """
                            DO $$ BEGIN EXECUTE (SELECT 'DROP INDEX bench_viewpoints.' || indexname FROM pg_indexes
                                WHERE schemaname = 'bench_viewpoints' AND indexdef LIKE '%USING hnsw%'); END $$
                            """);
                }
            }
            database.indexTopics(embedder);
            execute(database, "ANALYZE bench_viewpoints.viewpoint_item, bench_viewpoints.viewpoint_topic");
            System.out.println(indexed.explainNearest(JUDGE, space, topic(keywords()), POOL, NOW)
                    .replaceAll("'\\[.*?]'", "'[...]'"));
            int[] found = IntStream.range(0, QUERIES)
                    .map(query -> {
                        UnitVector topic = topic(keywords());
                        return (int) pool(indexed, topic).stream()
                                .filter(pool(exact, topic)::contains)
                                .count();
                    })
                    .sorted()
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "%,d items of %d dimensions, %d queries: %.2f%% of the exact pool; the worst query found %d of %d%n",
                    items,
                    space.dimensions(),
                    QUERIES,
                    100.0 * Arrays.stream(found).sum() / (QUERIES * POOL),
                    found[0],
                    POOL);
        }
    }

    private void save(int first, List<ViewpointStore> stores) {
        List<StoredItem> batch = IntStream.range(first, Math.min(items, first + BATCH))
                .mapToObj(id -> new StoredItem(
                        "item " + id, "title", "", new Assessment(keywords(), 0.5), List.of(), NOW.plusSeconds(1)))
                .toList();
        Map<String, UnitVector> topics = batch.stream()
                .collect(Collectors.toMap(
                        StoredItem::id, item -> topic(item.assessment().keywords())));
        for (ViewpointStore store : stores) {
            store.saveItems(JUDGE, batch, NOW);
            store.saveTopics(JUDGE, space, topics);
        }
    }

    private List<String> pool(ViewpointStore store, UnitVector topic) {
        return store.nearest(JUDGE, space, topic, POOL, NOW).stream()
                .map(near -> near.item().id())
                .toList();
    }

    private Keywords keywords() {
        int subject = random.nextInt(SUBJECTS);
        return Keywords.of(IntStream.range(0, 6)
                .mapToObj(place ->
                        (place < 4 ? subject : random.nextInt(SUBJECTS)) + "/" + random.nextInt(KEYWORDS_PER_SUBJECT))
                .toList());
    }

    private UnitVector topic(Keywords keywords) {
        return UnitVector.mean(keywords, embeddings).orElseThrow();
    }

    private float[] near(float[] centre, double spread) {
        float[] point = centre.clone();
        for (int i = 0; i < point.length; i++) {
            point[i] += (float) (spread * random.nextGaussian());
        }
        return point;
    }

    private static void execute(Database database, String sql) throws SQLException {
        try (Connection connection = database.dataSource().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
