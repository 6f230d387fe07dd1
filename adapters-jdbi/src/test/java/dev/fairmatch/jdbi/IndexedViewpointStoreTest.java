package dev.fairmatch.jdbi;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.fairmatch.jdbi.internal.viewpoint.PostgresViewpointStore;
import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.ViewpointStoreContract;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.UnitVector;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndexedViewpointStoreTest extends ViewpointStoreContract {
    private final TestSchema schema = TestSchema.migrated();

    private record Model(String model, int dimensions) implements Embedder {
        @Override
        public List<float[]> embed(List<String> texts) {
            throw new UnsupportedOperationException();
        }
    }

    @Override
    protected ViewpointStore emptyStore() {
        Assumptions.assumeTrue(
                schema.database.indexTopics(new Model(PLANE.model(), PLANE.dimensions())),
                "this server has no pgvector");
        return schema.database.viewpointStore();
    }

    @AfterEach
    void drop() {
        schema.close();
    }

    @ParameterizedTest
    @CsvSource({"16,1000,true", "3072,20,true", "4001,20,false"})
    void aNewModelGetsAnIndexThatTheSearchUses(int dimensions, int count, boolean isIndexed) {
        EmbeddingSpace space = new EmbeddingSpace("new", dimensions);
        SplittableRandom random = new SplittableRandom(0);
        Map<String, UnitVector> topics = new TreeMap<>();
        for (int id = 0; id < count; id++) {
            float[] values = new float[dimensions];
            for (int i = 0; i < dimensions; i++) {
                values[i] = random.nextFloat() - 0.5f;
            }
            topics.put("" + id, UnitVector.of(values));
        }
        store.saveItems(
                JUDGE,
                topics.keySet().stream().map(id -> item(id, LATER, Map.of())).toList(),
                NOW);
        store.saveTopics(JUDGE, space, topics);
        UnitVector topic = topics.get("0");

        String plan = ((PostgresViewpointStore) store).explainNearest(JUDGE, space, topic, 10, NOW);

        assertThat(Pattern.compile("Index Scan using viewpoint_topic_\\p{XDigit}{32}")
                        .matcher(plan)
                        .find())
                .as(plan)
                .isEqualTo(isIndexed);
        assertThat(store.nearest(JUDGE, space, topic, 10, NOW))
                .extracting(near -> near.item().id())
                .isEqualTo(topics.keySet().stream()
                        .sorted(Comparator.comparingDouble(id -> -topic.cosine(topics.get(id))))
                        .limit(10)
                        .toList());
    }

    @Test
    void anIndexThatGivesUpEarlyIsMadeUpForByAScan() {
        saveAt(JUDGE, NOW.plusSeconds(1), IntStream.range(0, 995));
        saveAt(JUDGE, LATER, IntStream.range(995, 1000));

        try (HikariDataSource pool =
                TestServer.pool(config -> config.setConnectionInitSql("SET hnsw.max_scan_tuples = 1"))) {
            assertThat(Database.on(pool)
                            .inSchema(schema.name)
                            .viewpointStore()
                            .nearest(JUDGE, PLANE, at(0), 3, NOW.plusSeconds(1)))
                    .extracting(near -> near.item().id())
                    .containsExactly("995", "996", "997");
        }
    }
}
