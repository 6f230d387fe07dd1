package dev.fairmatch.viewpoint;

import static dev.fairmatch.viewpoint.FakeProviders.content;
import static dev.fairmatch.viewpoint.FakeProviders.ids;
import static dev.fairmatch.viewpoint.FakeProviders.source;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.fairmatch.viewpoint.Recommendations.Cache;
import dev.fairmatch.viewpoint.internal.ThreadPerCall;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.Neighbour;
import dev.fairmatch.viewpoint.store.StoredEmbedding;
import dev.fairmatch.viewpoint.store.StoredItem;
import dev.fairmatch.viewpoint.store.StoredResult;
import dev.fairmatch.viewpoint.store.UnitVector;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every {@link ViewpointStore} must do, alone and under the pipeline. */
public abstract class ViewpointStoreContract {
    protected static final Instant NOW = Instant.parse("2027-01-02T00:00:00Z");
    protected static final Instant LATER = NOW.plusSeconds(3600);
    protected static final EmbeddingSpace PLANE = new EmbeddingSpace("it's a $model", 2);
    protected static final String JUDGE = "judge";

    private static final Content SAVED = content("saved", "tax", 0.1);

    protected ViewpointStore store;

    private final FakeProviders providers = new FakeProviders();

    /** An empty store. */
    protected abstract ViewpointStore emptyStore();

    @BeforeEach
    void open() {
        store = emptyStore();
    }

    @Test
    void everythingComesBackExactly() {
        String text = "\"따옴표\" 'x' \\ {a,b} :name $schema NULL \uD83D\uDE00";
        StoredItem item = new StoredItem(
                text,
                text,
                text,
                new Assessment(new Keywords(Map.of(text, 1 / 3.0, "null", 2.0)), 0.1 + 0.2),
                List.of(text, "NULL"),
                LATER);
        StoredResult result =
                new StoredResult(0.7, List.of(new Recommendation(text, text, "", 0.3, 1 / 3.0, true)), LATER);
        UnitVector vector = UnitVector.of(new float[] {1e-20f, -3});

        store.saveItems(text, List.of(item), NOW);
        store.saveTopics(text, PLANE, Map.of(text, vector));
        store.saveEmbeddings(PLANE, List.of(new StoredEmbedding(text, vector, LATER)));
        store.saveResult(text, text, new StoredResult(0, List.of(), LATER));
        store.saveResult(text, text, result);

        assertThat(store.items(text, List.of(text, text, "other"), NOW)).containsExactly(item);
        assertThat(store.sharingKeywords(text, Keywords.of(List.of(text)), 5, NOW))
                .containsExactly(item);
        assertThat(store.sharingKeywords(text, Keywords.of(List.of()), 5, NOW)).isEmpty();
        assertThat(store.nearest(text, PLANE, vector, 1, NOW)).containsExactly(new Neighbour(item, vector));
        assertThat(store.nearest(text, PLANE, vector, 5, NOW)).containsExactly(new Neighbour(item, vector));
        assertThat(store.embeddings(PLANE, List.of(text, "other"), NOW)).isEqualTo(Map.of(text, vector));
        assertThat(store.topics(text, PLANE, List.of(text, text, "other"), NOW)).isEqualTo(Map.of(text, vector));
        assertThat(store.result(text, text, NOW)).contains(result);
    }

    @Test
    void whatHasExpiredIsHiddenAndThenDeleted() {
        saveAt(JUDGE, LATER, IntStream.of(1));
        store.saveEmbeddings(PLANE, List.of(new StoredEmbedding("tax", at(1), LATER)));
        store.saveResult("settings", "1", new StoredResult(0, List.of(), LATER));

        store.purge(LATER.minusMillis(1));
        assertThat(visibleAt(NOW)).containsOnly(1);
        assertThat(visibleAt(LATER)).containsOnly(0);
        store.purge(LATER);
        assertThat(visibleAt(NOW)).containsOnly(0);
    }

    @Test
    void judgesAndSpacesNeverMix() {
        saveAt(JUDGE, LATER, IntStream.of(1));
        store.saveEmbeddings(PLANE, List.of(new StoredEmbedding("tax", at(1), LATER)));
        EmbeddingSpace otherModel = new EmbeddingSpace("other", 2);
        EmbeddingSpace longer = new EmbeddingSpace(PLANE.model(), 3);
        UnitVector solid = UnitVector.of(new float[] {1, 2, 3});

        assertThat(store.items("other", List.of("1"), NOW)).isEmpty();
        assertThat(store.sharingKeywords("other", Keywords.of(List.of("tax")), 5, NOW))
                .isEmpty();
        assertThat(store.nearest("other", PLANE, at(1), 5, NOW)).isEmpty();
        assertThat(store.nearest(JUDGE, otherModel, at(1), 5, NOW)).isEmpty();
        assertThat(store.nearest(JUDGE, longer, solid, 5, NOW)).isEmpty();
        assertThat(store.topics(JUDGE, otherModel, List.of("1"), NOW)).isEmpty();
        assertThat(store.topics("other", PLANE, List.of("1"), NOW)).isEmpty();
        assertThat(store.embeddings(otherModel, List.of("tax"), NOW)).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> store.saveTopics(JUDGE, PLANE, Map.of("1", solid)));

        store.saveTopics(JUDGE, longer, Map.of("1", solid, "not stored", solid));
        assertThat(store.nearest(JUDGE, longer, solid, 5, NOW))
                .extracting(Neighbour::topic)
                .containsExactly(solid);
        assertThat(store.nearest(JUDGE, PLANE, at(1), 5, NOW))
                .extracting(Neighbour::topic)
                .containsExactly(at(1));
    }

    @Test
    void anAnalysisReplacesAScoreAndItsTopicButAScoreReplacesOnlyWhatHasExpired() {
        saveAt(JUDGE, LATER, IntStream.of(1));
        StoredItem analysed = new StoredItem(
                "1", "title", "", new Assessment(Keywords.of(List.of("gun")), 1), List.of("query"), LATER);
        StoredItem scored = item("1", LATER.plusSeconds(1), Map.of("tax", 1.0));

        store.saveItems(JUDGE, List.of(analysed), NOW);
        store.saveItems(JUDGE, List.of(scored), NOW);

        assertThat(store.items(JUDGE, List.of("1"), NOW)).containsExactly(analysed);
        assertThat(store.nearest(JUDGE, PLANE, at(1), 5, NOW)).isEmpty();
        assertThat(store.sharingKeywords(JUDGE, Keywords.of(List.of("tax")), 5, NOW))
                .isEmpty();
        store.saveItems(JUDGE, List.of(scored), LATER);
        assertThat(store.items(JUDGE, List.of("1"), LATER)).containsExactly(scored);
    }

    @Test
    void keywordsAreSharedInOrderOfOverlap() {
        SplittableRandom random = new SplittableRandom(1);
        Supplier<Map<String, Double>> weights = () -> random.ints(4, 0, 30)
                .distinct()
                .boxed()
                .collect(Collectors.toMap(word -> "word" + word, word -> 1 + 5 * random.nextDouble()));
        List<StoredItem> items = IntStream.range(0, 200)
                .mapToObj(id -> item("" + id, LATER, weights.get()))
                .toList();
        Keywords asked = new Keywords(weights.get());
        store.saveItems(JUDGE, items, NOW);

        assertThat(store.sharingKeywords(JUDGE, asked, 20, NOW))
                .isEqualTo(items.stream()
                        .sorted(Comparator.comparingDouble(
                                item -> -asked.overlap(item.assessment().keywords())))
                        .limit(20)
                        .toList());
    }

    @Test
    void ofAThousandRowsOnlyTheFiveFarthestPassAndTheNearestThreeOfThoseAreFound() {
        saveAt("another judge", LATER, IntStream.range(0, 500));
        saveAt(JUDGE, NOW.plusSeconds(1), IntStream.range(500, 995));
        saveAt(JUDGE, LATER, IntStream.range(995, 1000));

        assertThat(store.nearest(JUDGE, PLANE, at(0), 3, NOW.plusSeconds(1)))
                .extracting(near -> near.item().id())
                .containsExactly("995", "996", "997");
    }

    @Test
    void eachCacheSparesItsCalls() {
        Content[] found = {content("a", "tax", 0.9), content("b", "tax", 0.2)};

        Recommendations fresh = views(NOW, source("web", found)).forArticle(SAVED, 1);
        Recommendations stored = views(NOW, source("web", found)).forArticle(SAVED, 5);
        Recommendations nextDay = views(
                        NOW.plus(Duration.ofDays(1)), source("web", found[0], content("c", "tax cut", 1)))
                .forArticle(SAVED, 5);

        assertThat(List.of(fresh.servedBy(), stored.servedBy(), nextDay.servedBy()))
                .containsExactly(Cache.NONE, Cache.RESULT, Cache.ANALYSIS);
        assertThat(List.of(fresh.calls(), stored.calls(), nextDay.calls()))
                .containsExactly(new Calls(0, 1, 2, 1, 1), Calls.NONE, new Calls(0, 0, 2, 1, 1));
        assertThat(List.of(ids(fresh), ids(stored), ids(nextDay)))
                .containsExactly(List.of("a"), List.of("a", "b"), List.of("a", "c", "b"));
        assertThat(providers.scored).containsExactly(List.of("a", "b"), List.of("c"));
        assertThat(providers.embedded).containsExactly(List.of("tax"), List.of("cut"));
    }

    @Test
    void twoStoredItemsOnTheTopicStandInOnceEachWhenEverySearchFails() {
        OpposingViews views = views(NOW, source("web", query -> {
            throw new ProviderException(Failure.Kind.UNAVAILABLE, "down");
        }));
        assertThat(views.add(List.of(content("a", "tax", 0.9), content("b", "levy", 0.2), content("c", "gun", 1))))
                .isEmpty();

        Recommendations result = views.forArticle(SAVED, 5);

        assertThat(ids(result)).containsExactly("a", "b");
        assertThat(result.servedBy()).isEqualTo(Cache.CONTENT);
        assertThat(result.failures()).containsExactly(new Failure("web", Failure.Kind.UNAVAILABLE, "down"));
    }

    @Test
    void aResultLastsNoLongerThanItsItemsMay() {
        AtomicInteger searches = new AtomicInteger();
        SearchSource brief = new FakeProviders.Source(
                "brief",
                Duration.ofHours(1),
                query -> searches.incrementAndGet() <= 2 ? List.of(content("a", "tax", 1)) : List.of());

        views(NOW, brief).forArticle(SAVED, 5);

        assertThat(ids(views(LATER.minusSeconds(1), brief).forArticle(SAVED, 5)))
                .containsExactly("a");
        assertThat(ids(views(LATER, brief).forArticle(SAVED, 5))).isEmpty();
        // Going back in time shows that it was deleted, and not only hidden.
        assertThat(ids(views(NOW).forArticle(SAVED, 5))).isEmpty();
    }

    @Test
    void requestsWithCandidatesInCommonRunSideBySide() {
        List<Content> shared = IntStream.range(0, 30)
                .mapToObj(id -> content("c" + id, "tax w" + id, 1))
                .toList();
        OpposingViews views = views(NOW, source("web", query -> {
            List<Content> shuffled = new ArrayList<>(shared);
            Collections.shuffle(shuffled);
            return shuffled;
        }));

        List<CompletableFuture<Recommendations>> results = IntStream.range(0, 12)
                .mapToObj(id -> CompletableFuture.supplyAsync(
                        () -> views.forArticle(content("s" + id, "tax", 0), 50), new ThreadPerCall()))
                .toList();

        assertThat(results)
                .allSatisfy(result -> assertThat(result.join().items())
                        .filteredOn(Recommendation::opposing)
                        .hasSize(30));
    }

    /** Items at these places on a half circle. */
    protected void saveAt(String judge, Instant expiry, IntStream places) {
        Map<String, UnitVector> topics =
                places.boxed().collect(Collectors.toMap(String::valueOf, ViewpointStoreContract::at));
        store.saveItems(
                judge,
                topics.keySet().stream()
                        .map(id -> item(id, expiry, Map.of("tax", 1.0)))
                        .toList(),
                NOW);
        store.saveTopics(judge, PLANE, topics);
    }

    protected static UnitVector at(int place) {
        return UnitVector.of(new float[] {(float) Math.cos(place * 0.003), (float) Math.sin(place * 0.003)});
    }

    protected static StoredItem item(String id, Instant expiry, Map<String, Double> weights) {
        return new StoredItem(id, "title", "", new Assessment(new Keywords(weights), 0.5), List.of(), expiry);
    }

    private List<Integer> visibleAt(Instant now) {
        return List.of(
                store.items(JUDGE, List.of("1"), now).size(),
                store.topics(JUDGE, PLANE, List.of("1"), now).size(),
                store.sharingKeywords(JUDGE, Keywords.of(List.of("tax")), 5, now)
                        .size(),
                store.nearest(JUDGE, PLANE, at(1), 1, now).size(),
                store.embeddings(PLANE, List.of("tax"), now).size(),
                store.result("settings", "1", now).isPresent() ? 1 : 0);
    }

    private OpposingViews views(Instant now, SearchSource... sources) {
        OpposingViews.Builder builder = OpposingViews.builder(providers)
                .embedder(providers)
                .store(store)
                .clock(Clock.fixed(now, ZoneOffset.UTC));
        Stream.of(sources).forEach(builder::source);
        return builder.build();
    }
}
