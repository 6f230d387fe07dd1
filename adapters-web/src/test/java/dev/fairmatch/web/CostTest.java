package dev.fairmatch.web;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.serverError;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.viewpoint.Calls;
import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.ProviderException;
import dev.fairmatch.viewpoint.Recommendation;
import dev.fairmatch.viewpoint.Recommendations;
import dev.fairmatch.viewpoint.Recommendations.Cache;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The whole pipeline over HTTP, with its calls counted at the server. */
@Timeout(120)
class CostTest extends MockServices {
    private static final String LINK = "youtu.be/AAAAAAAAAAA?si=x";
    private static final Calls FRESH = new Calls(1, 1, 4, 1, 1);

    private final OpenAi openAi = new OpenAi(KEY, endpoint());
    private final YouTube youTube = new YouTube(KEY, endpoint());
    private final OpposingViews.Builder builder = OpposingViews.builder(openAi.analyser("m"))
            .embedder(openAi.embedder("e", 2))
            .videos(youTube)
            .source(youTube)
            .source(new NaverNews(NaverNews.Api.HUB, "id", KEY, endpoint()).withRetention(Duration.ofDays(1)));

    @BeforeEach
    void stub() {
        answer("/videos", okJson("{\"items\":[{\"snippet\":{\"title\":\"Saved\"}}]}"));
        answer(
                "/search",
                okJson("{\"items\":[" + video("AAAAAAAAAAA", "Saved") + "," + video("BBBBBBBBBBB", "Video") + "]}"));
        answer("/search/v1/news", okJson("{\"items\":[{\"title\":\"News\",\"link\":\"https://example.com/a\"}]}"));
        answer("/embeddings", embeddings(0));
        answer(CHAT, completion("{\"keywords\":[\"tax\"],\"viewpoint\":0.3,\"queries\":[\"a\",\"b\"]}"));
        server.stubFor(post(CHAT).withRequestBody(containing("\"scores\"")).willReturn(completion("""
                {"scores":[{"number":1,"keywords":["tax"],"viewpoint":0.7},{"number":2,"keywords":["tax"],"viewpoint":0.9}]}
                """)));
    }

    @Test
    void aFreshResultCostsOneCallOfEachModelAndAStoredOneNone() {
        OpposingViews views = builder.build();

        Recommendations fresh = views.forVideo(LINK, 5);
        assertThat(fresh.failures()).isEmpty();
        assertThat(fresh.items()).extracting(Recommendation::title).containsExactly("Video", "News");
        assertThat(counted()).isEqualTo(FRESH).isEqualTo(fresh.calls());

        assertThat(views.forVideo("https://www.youtube.com/watch?v=AAAAAAAAAAA", 5)
                        .items())
                .isEqualTo(fresh.items());
        assertThat(server.getAllServeEvents()).hasSize(FRESH.total());
    }

    @Test
    void aHundredSimultaneousRequestsCostTheSameAsOne() throws Exception {
        // With no stored result to fall back on, and no call made until all have arrived, only sharing can pass.
        CompletableFuture<Void> arrived = new CompletableFuture<>();
        OpposingViews views = builder.resultLifetime(Duration.ZERO)
                .deadline(Duration.ofMinutes(2))
                .executor(call -> new Thread(() -> {
                            arrived.join();
                            call.run();
                        })
                        .start())
                .build();
        List<FutureTask<Recommendations>> results = Stream.generate(
                        () -> new FutureTask<>(() -> views.forVideo(LINK, 5)))
                .limit(100)
                .toList();
        List<Thread> readers = results.stream().map(Thread::new).toList();
        readers.forEach(Thread::start);
        while (!readers.stream()
                .allMatch(reader ->
                        Set.of(Thread.State.WAITING, Thread.State.TIMED_WAITING).contains(reader.getState()))) {
            Thread.sleep(5);
        }
        arrived.complete(null);

        List<Cache> caches = new ArrayList<>();
        for (FutureTask<Recommendations> result : results) {
            assertThat(result.get().items()).hasSize(2);
            caches.add(result.get().servedBy());
        }
        assertThat(counted()).isEqualTo(FRESH);
        assertThat(Collections.frequency(caches, Cache.SHARED_RUN)).isEqualTo(99);
    }

    @Test
    void aSpentVideoQuotaEndsVideoSearchesAndNothingElse() {
        answer("/search", jsonResponse("{\"error\":{\"errors\":[{\"reason\":\"quotaExceeded\"}]}}", 403));
        OpposingViews views = builder.callsAtOnce("youtube", 1)
                .clock(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC))
                .build();

        for (String link : List.of(LINK, "youtu.be/CCCCCCCCCCC")) {
            Recommendations result = views.forVideo(link, 1);

            assertThat(result.items()).extracting(Recommendation::title).containsExactly("News");
            assertThat(result.failures())
                    .containsExactly(new Failure(
                            "youtube", Failure.Kind.QUOTA_SPENT, "YouTube answered 403: the quota is spent"));
        }
        assertThat(requests("/search")).hasSize(1);
    }

    @Test
    void interruptingACallEndsItsThreadEvenBetweenRetries() throws Exception {
        answer("/search", serverError());
        YouTube patient = new YouTube(KEY, endpoint().withRetries(1, Duration.ofHours(1)));
        FutureTask<List<Content>> search = new FutureTask<>(() -> patient.search("tax"));
        Thread thread = new Thread(search);
        thread.start();
        while (requests("/search").isEmpty()) {
            Thread.sleep(5);
        }

        thread.interrupt();

        assertThatThrownBy(search::get).hasCauseInstanceOf(ProviderException.class);
        assertThat(requests("/search")).hasSize(1);
    }

    private static Calls counted() {
        int scorings = (int) requests(CHAT).stream()
                .filter(request -> request.getBodyAsString().contains("\"scores\""))
                .count();
        return new Calls(
                requests("/videos").size(),
                requests(CHAT).size() - scorings,
                requests("/search").size() + requests("/search/v1/news").size(),
                scorings,
                requests("/embeddings").size());
    }
}
