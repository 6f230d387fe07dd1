package dev.fairmatch.web;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathMatching;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.Failure.Kind;
import dev.fairmatch.viewpoint.Scale;
import dev.fairmatch.viewpoint.VideoId;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What can go wrong with any service, for each client. */
class FailuresTest extends MockServices {
    enum Client {
        CHAT,
        EMBEDDINGS,
        VIDEO_SEARCH,
        VIDEO_LOOKUP,
        NAVER_HUB,
        NAVER_OPEN_API;

        Object call(String key, Endpoint endpoint) {
            return switch (this) {
                case CHAT ->
                    new OpenAi(key, endpoint).analyser("m").analyse(new Content("a", "title", ""), Scale.LEFT_TO_RIGHT);
                case EMBEDDINGS -> new OpenAi(key, endpoint).embedder().embed(List.of("tax"));
                case VIDEO_SEARCH -> new YouTube(key, endpoint).search("tax");
                case VIDEO_LOOKUP -> new YouTube(key, endpoint).find(new VideoId("AAAAAAAAAAA"));
                case NAVER_HUB -> new NaverNews(NaverNews.Api.HUB, "id", key, endpoint).search("tax");
                case NAVER_OPEN_API -> new NaverNews(NaverNews.Api.OPEN_API, "id", key, endpoint).search("tax");
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyWhatMayPassIsTriedAgainAndTheKeyIsNeverQuoted(Client client) {
        String echo = "{\"error\":{\"code\":\"rate_limit_exceeded\",\"message\":\"bad key " + KEY + "\"}}";

        expect(client, jsonResponse(echo, 429), Kind.RATE_LIMITED, 3);
        expect(client, aResponse().withStatus(503).withBody("<html>" + KEY), Kind.UNAVAILABLE, 3);
        expect(client, jsonResponse(echo, 401), Kind.REJECTED, 1);
        expect(client, temporaryRedirect("/elsewhere"), Kind.REJECTED, 1);
        expect(client, okJson(echo.substring(0, echo.length() - 3)), Kind.MALFORMED, 1);
        expect(client, okJson(echo), Kind.MALFORMED, 1);
        expect(client, aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK), Kind.UNAVAILABLE, 3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> client.call(KEY + "\nx", endpoint()))
                .withMessageNotContaining(KEY);
    }

    @ParameterizedTest
    @EnumSource
    void aStallBeforeOrInsideTheBodyTimesOut(Client client) {
        Endpoint impatient = endpoint().withTimeout(Duration.ofMillis(100)).withRetries(0, Duration.ZERO);

        for (ResponseDefinitionBuilder stall :
                List.of(okJson("{}").withFixedDelay(5000), okJson("{      }").withChunkedDribbleDelay(8, 5000))) {
            server.stubFor(any(anyUrl()).willReturn(stall));

            assertFails(Kind.TIMED_OUT, () -> client.call(KEY, impatient));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CHAT         | 429 | {"error":{"type":"insufficient_quota","code":"credit_balance_exhausted"}}
            EMBEDDINGS   | 429 | {"error":{"type":"insufficient_quota","code":null}}
            VIDEO_SEARCH | 403 | {"error":{"code":403,"errors":[{"domain":"youtube.quota","reason":"quotaExceeded"}]}}
            VIDEO_SEARCH | 429 | {"error":{"code":429,"message":"Quota exceeded for limit 'Search Queries per day'"}}
            """)
    void aSpentQuotaIsNeverTriedAgain(Client client, int status, String body) {
        expect(client, jsonResponse(body, status), Kind.QUOTA_SPENT, 1);
    }

    @Test
    @Timeout(60)
    void retryAfterTakesThePlaceOfOurOwnPause() {
        server.stubFor(any(anyUrl())
                .inScenario("busy")
                .whenScenarioStateIs(Scenario.STARTED)
                .willSetStateTo("free")
                .willReturn(aResponse().withStatus(429).withHeader("Retry-After", "0")));
        server.stubFor(
                any(anyUrl()).inScenario("busy").whenScenarioStateIs("free").willReturn(embeddings(0)));

        assertThat(new OpenAi(KEY, endpoint().withRetries(1, Duration.ofHours(1)))
                        .embedder()
                        .embed(List.of("tax")))
                .hasSize(1);
    }

    private static void expect(Client client, ResponseDefinitionBuilder reply, Kind kind, int attempts) {
        // A path of its own, which no straggler from a stalled call can have.
        String path = "/" + UUID.randomUUID();
        server.stubFor(any(urlPathMatching(path + "/.*")).willReturn(reply));
        Endpoint endpoint = Endpoint.at(endpoint().base() + path)
                .withTimeout(Duration.ofSeconds(30))
                .withRetries(2, Duration.ofMillis(1));

        assertFails(kind, () -> client.call(KEY, endpoint));
        assertThat(server.findAll(anyRequestedFor(urlPathMatching(path + "/.*"))))
                .hasSize(attempts);
    }
}
