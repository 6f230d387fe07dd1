package dev.fairmatch.viewpoint;

import static dev.fairmatch.viewpoint.FakeProviders.content;
import static dev.fairmatch.viewpoint.FakeProviders.ids;
import static dev.fairmatch.viewpoint.FakeProviders.source;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.viewpoint.Failure.Kind;
import dev.fairmatch.viewpoint.Recommendations.Cache;
import dev.fairmatch.viewpoint.internal.ThreadPerCall;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class OpposingViewsTest {
    private static final Content SAVED = content("saved", "tax", 0.3);
    private static final Content OPPOSING = content("opposing", "tax", 0.7);

    private final FakeProviders providers = new FakeProviders();
    private final OpposingViews.Builder builder =
            OpposingViews.builder(providers).videos(providers);

    @Test
    void aDifferenceOfFourTenthsIsOpposing() {
        Recommendations result = builder.source(source("web", OPPOSING, content("near", "tax", 0.699)))
                .build()
                .forArticle(SAVED, 5);

        assertThat(result.items()).extracting(Recommendation::opposing).containsExactly(true, false);
        assertThat(result.viewpoint()).hasValue(0.3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void opposingItemsComeFirstAndAnUnrelatedOneNever(boolean embeds) {
        builder.source(source(
                "web",
                content("same", "tax", 0.3),
                content("almost", "tax", 0.69),
                content("barely", "tax cut", 0.7),
                content("far", "tax cut", 1),
                content("close", "tax", 0.7),
                content("unrelated", "gun", 1)));

        assertThat(ids((embeds ? builder.embedder(providers) : builder).build().forArticle(SAVED, 50)))
                .containsExactly("far", "close", "barely", "almost", "same");
    }

    @Test
    void thePoolIsTheFiftyNearestInTopic() {
        Content[] found = Stream.concat(
                        Stream.of(content("farther", "tax cut", 1)),
                        IntStream.range(0, 50).mapToObj(id -> content("c" + id, "tax", 0.3)))
                .toArray(Content[]::new);

        assertThat(ids(builder.source(source("web", found)).build().forArticle(SAVED, 50)))
                .hasSize(50)
                .doesNotContain("farther");
    }

    @Test
    void aVideoHasOneIdHoweverItIsLinked() {
        String watch = "https://www.youtube.com/watch?v=AAAAAAAAAAA";
        OpposingViews views = builder.source(
                        source("web", content(VideoId.fromLink(watch).contentId(), "tax", 1), OPPOSING))
                .build();

        assertThat(ids(views.forVideo("youtu.be/AAAAAAAAAAA?si=x", 5))).containsExactly("opposing");
        assertThat(views.forVideo(watch, 5).servedBy()).isEqualTo(Cache.RESULT);
        assertThat(views.forVideo("youtu.be/BBBBBBBBBBB", 5).failures())
                .extracting(Failure::kind)
                .containsExactly(Kind.NOT_FOUND);
    }

    @Test
    void anArticleFoundUnderAnotherIdIsNotRecommendedToItsOwnReader() {
        OpposingViews views = builder.source(source("web", new Content("theirs", "tax|1", "", "https://example.com/a")))
                .build();

        assertThat(ids(views.forArticle(new Content("ours", "tax|0", "", "https://example.com/a"), 5)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPageKnownByManyIdsIsListedOnceInItsNewestEdition(boolean embeds) {
        String link = "https://example.com/a";
        AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
        InstantSource time = now::get;
        OpposingViews views = (embeds ? builder.embedder(providers) : builder)
                .source(new FakeProviders.Source(
                        "news", Duration.ZERO, query -> List.of(new Content("found", "tax|1", "", link), OPPOSING)))
                .clock(time.withZone(ZoneOffset.UTC))
                .build();
        views.add(List.of(new Content("draft", "tax|1", "", link)));
        now.set(Instant.ofEpochSecond(1));
        views.add(List.of(new Content("revised", "tax|0.9", "", link)));

        assertThat(ids(views.forArticle(SAVED, 5))).containsExactly("revised", "opposing");
    }

    @Test
    void nothingIsPaidForAnArchiveThatCouldNotBeStored() {
        OpposingViews views = builder.articleRetention(Duration.ZERO).build();

        assertThatThrownBy(() -> views.add(List.of(OPPOSING)))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("articleRetention");
        assertThat(providers.scored).isEmpty();
    }

    @Test
    void privateArticlesDrawOnASharedArchiveWithoutJoiningIt() {
        builder.store(ViewpointStore.inMemory()).embedder(providers);
        OpposingViews archive = builder.build();
        OpposingViews forPrivate = builder.articleRetention(Duration.ZERO).build();
        archive.add(List.of(OPPOSING));

        assertThat(ids(forPrivate.forArticle(SAVED, 5))).containsExactly("opposing");
        assertThat(ids(archive.forArticle(content("other", "tax", 1), 5))).containsExactly("opposing");
    }

    @Test
    void aHangingSearchCostsOnlyItsOwnResultsAndNoThreadOutlivesTheDeadline() throws InterruptedException {
        Queue<Thread> threads = new ConcurrentLinkedQueue<>();
        AtomicBoolean hangs = new AtomicBoolean(true);
        OpposingViews views = builder.source(source("slow", query -> {
                    threads.add(Thread.currentThread());
                    FakeProviders.await(new CountDownLatch(hangs.get() ? 1 : 0));
                    return List.of();
                }))
                .source(source("quick", query -> {
                    threads.add(Thread.currentThread());
                    return List.of(OPPOSING);
                }))
                .callsAtOnce("slow", 1)
                .deadline(Duration.ofSeconds(4))
                .build();

        Recommendations result = views.forArticle(SAVED, 5);

        assertThat(ids(result)).containsExactly("opposing");
        assertThat(result.failures())
                .containsExactly(new Failure("slow", Kind.TIMED_OUT, "no answer before the deadline"));
        assertThat(threads).hasSizeGreaterThanOrEqualTo(3);
        // Nothing but the deadline can have ended the one that hangs.
        for (Thread thread : threads) {
            thread.join();
            assertThat(thread.getClass().getSimpleName().contains("Virtual"))
                    .isEqualTo(Runtime.version().feature() >= 21);
        }
        hangs.set(false);
        Recommendations again = views.forArticle(SAVED, 5);
        assertThat(again.servedBy()).isEqualTo(Cache.ANALYSIS);
        assertThat(again.isPartial()).isFalse();
    }

    @Test
    void everySourceGetsEveryQueryAtOnce() {
        CountDownLatch all = new CountDownLatch(4);
        Function<String, List<Content>> meeting = query -> {
            all.countDown();
            FakeProviders.await(all);
            return List.of(OPPOSING);
        };

        assertThat(builder.source(source("a", meeting))
                        .source(source("b", meeting))
                        .build()
                        .forArticle(SAVED, 5)
                        .failures())
                .isEmpty();
        assertThat(providers.scored).containsExactly(List.of("opposing"));
    }

    @Test
    void callsBeyondTheLimitWaitTheirTurn() {
        Queue<Thread> threads = new ConcurrentLinkedQueue<>();
        AtomicInteger entered = new AtomicInteger();
        CountDownLatch release = new CountDownLatch(1);
        OpposingViews views = builder.source(source("web", query -> {
                    entered.incrementAndGet();
                    FakeProviders.await(release);
                    return List.of();
                }))
                .callsAtOnce("web", 3)
                .executor(call -> {
                    Thread thread = new Thread(call);
                    threads.add(thread);
                    thread.start();
                })
                .build();
        List<CompletableFuture<Recommendations>> results = IntStream.range(0, 5)
                .mapToObj(id -> CompletableFuture.supplyAsync(
                        () -> views.forArticle(content("s" + id, "tax", 0), 5), new ThreadPerCall()))
                .toList();

        until(() -> entered.get() >= 3
                && threads.stream()
                                .filter(thread -> thread.getState() == Thread.State.WAITING)
                                .count()
                        == 10);
        assertThat(entered).hasValue(3);
        release.countDown();
        assertThat(results)
                .allSatisfy(
                        result -> assertThat(result.join().calls().searches()).isEqualTo(2));
    }

    @Test
    void whenTheReaderWhoLeadsARunLeavesAnotherTakesOver() throws Exception {
        AtomicInteger searches = new AtomicInteger();
        OpposingViews views = builder.source(source("web", query -> {
                    FakeProviders.await(new CountDownLatch(searches.incrementAndGet() <= 2 ? 1 : 0));
                    return List.of(OPPOSING);
                }))
                .build();
        FutureTask<Recommendations> first = new FutureTask<>(() -> views.forArticle(SAVED, 5));
        FutureTask<Recommendations> second = new FutureTask<>(() -> views.forArticle(SAVED, 5));
        Thread leader = new Thread(first);
        Thread follower = new Thread(second);
        leader.start();
        until(() -> searches.get() == 2);
        follower.start();
        until(() -> follower.getState() == Thread.State.WAITING);

        leader.interrupt();

        assertThatThrownBy(first::get).hasCauseInstanceOf(CancellationException.class);
        assertThat(ids(second.get())).containsExactly("opposing");
        assertThat(providers.analyses).hasValue(1);
    }

    @Test
    void onlyWhatTheBatchLeftOutIsAskedForAgain() {
        FakeProviders forgetful = new FakeProviders() {
            @Override
            public Map<String, Assessment> score(List<Content> candidates, Scale scale) {
                Map<String, Assessment> scores = super.score(candidates, scale);
                if (candidates.size() > 1) {
                    scores.put("invented", scores.remove("c3"));
                    scores.remove("c7");
                }
                return scores;
            }
        };
        Content[] found = IntStream.range(0, 20)
                .mapToObj(id -> content("c" + id, "tax", 1))
                .toArray(Content[]::new);

        Recommendations result = OpposingViews.builder(forgetful)
                .source(source("web", found))
                .build()
                .forArticle(SAVED, 50);

        assertThat(forgetful.scored.subList(1, forgetful.scored.size()))
                .containsExactlyInAnyOrder(List.of("c3"), List.of("c7"));
        assertThat(ids(result)).hasSize(20).doesNotContain("invented");
        assertThat(result.isPartial()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"REFUSED,3", "MALFORMED,3", "UNAVAILABLE,1", "QUOTA_SPENT,1"})
    void aFailedBatchIsSplitOnlyIfOneTitleCouldBeTheCause(Kind kind, int calls) {
        FakeProviders failing = new FakeProviders() {
            @Override
            public Map<String, Assessment> score(List<Content> candidates, Scale scale) {
                throw new ProviderException(kind, "no");
            }
        };

        Recommendations result = OpposingViews.builder(failing)
                .source(source("web", OPPOSING, content("b", "tax", 1)))
                .build()
                .forArticle(SAVED, 5);

        assertThat(result.calls().scorings()).isEqualTo(calls);
        assertThat(result.failures()).containsExactly(new Failure("analyser", kind, "no"));
    }

    @Test
    void theLimitOnCandidatesTakesEachSearchsBest() {
        builder.source(source("web", query -> List.of(content(query + 1, "tax", 1), content(query + 2, "tax", 1))))
                .maxCandidates(2)
                .build()
                .forArticle(SAVED, 5);

        assertThat(providers.scored).containsExactly(List.of("first1", "second1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"short", "zero", "nan", "wide"})
    void ofABadEmbeddingReplyNothingIsStoredAndKeywordsStandIn(String fault) {
        FakeProviders faulty = new FakeProviders() {
            @Override
            public List<float[]> embed(List<String> texts) {
                List<float[]> vectors = new ArrayList<>(super.embed(texts));
                switch (fault) {
                    case "short" -> vectors.remove(2);
                    case "zero" -> Arrays.fill(vectors.get(2), 0);
                    case "nan" -> vectors.get(2)[0] = Float.NaN;
                    default -> vectors.set(2, Arrays.copyOf(vectors.get(2), DIMENSIONS + 1));
                }
                return vectors;
            }
        };
        OpposingViews views = builder.embedder(faulty)
                .source(source("web", content("a", "tax cut now", 1)))
                .build();

        Recommendations result = views.forArticle(SAVED, 5);
        views.forArticle(SAVED, 5);

        assertThat(ids(result)).containsExactly("a");
        assertThat(result.failures()).extracting(Failure::kind).containsExactly(Kind.MALFORMED);
        assertThat(faulty.embedded).hasSize(2).containsOnly(List.of("cut", "now", "tax"));
    }

    @Test
    void aSourceThatAllowsNoStorageLeavesNoTrace() {
        ViewpointStore store = ViewpointStore.inMemory();
        builder.store(store).embedder(providers);
        OpposingViews storedOnly = builder.build();
        OpposingViews views = builder.source(
                        new FakeProviders.Source("strict", Duration.ZERO, query -> List.of(content("a", "tax cut", 1))))
                .build();

        assertThat(ids(views.forArticle(SAVED, 5))).containsExactly("a");
        assertThat(views.forArticle(SAVED, 5).servedBy()).isEqualTo(Cache.ANALYSIS);
        assertThat(ids(storedOnly.forArticle(SAVED, 5))).isEmpty();
        assertThat(store.embeddings(EmbeddingSpace.of(providers), List.of("tax", "cut"), Instant.MIN))
                .containsOnlyKeys("tax");
    }

    @Test
    void anotherScaleOrModelSharesNoCacheAndAnotherEmbedderOnlyTheAnalysis() {
        ViewpointStore store = ViewpointStore.inMemory();
        FakeProviders newer = new FakeProviders() {
            @Override
            public String model() {
                return "newer";
            }
        };
        builder.store(store).build().forArticle(SAVED, 5);

        assertThat(Stream.of(
                                builder.embedder(newer),
                                OpposingViews.builder(newer),
                                OpposingViews.builder(providers).scale(new Scale("for", "against")))
                        .map(other ->
                                other.store(store).build().forArticle(SAVED, 5).servedBy()))
                .containsExactly(Cache.ANALYSIS, Cache.NONE, Cache.NONE);
    }

    @Test
    void aProviderIsLeftAloneUntilItsPauseEnds() {
        AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
        InstantSource time = now::get;
        OpposingViews views = builder.source(source("web", query -> {
                    throw new ProviderException(Kind.QUOTA_SPENT, "spent", Duration.ofHours(1));
                }))
                .callsAtOnce(1)
                .clock(time.withZone(ZoneOffset.UTC))
                .build();

        assertThat(IntStream.of(0, 3599, 3600).map(second -> {
                    now.set(Instant.ofEpochSecond(second));
                    return views.forArticle(SAVED, 5).calls().searches();
                }))
                .containsExactly(1, 0, 1);
    }

    @Test
    void aStrangeExceptionIsNamedButNotQuoted() {
        OpposingViews views = builder.source(source("web", query -> {
                    throw new IllegalStateException("key=secret");
                }))
                .build();

        assertThat(views.forArticle(SAVED, 5).failures().toString())
                .contains("IllegalStateException")
                .doesNotContain("secret");
    }

    @Test
    void badSettingsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.build().forArticle(SAVED, 51))
                .withMessageContaining("top");
        assertThatIllegalArgumentException().isThrownBy(() -> builder.deadline(Duration.ZERO));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.callsAtOnce("wbe", 1).build())
                .withMessageContaining("wbe");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> builder.source(source("a")).source(source("a")).build())
                .withMessageContaining("two");
    }

    private static void until(Supplier<Boolean> condition) {
        while (!condition.get()) {
            assertThat(Thread.currentThread().isInterrupted()).isFalse();
            LockSupport.parkNanos(1_000_000);
        }
    }
}
