package dev.fairmatch.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a mock on loopback; the real Slack is never called. */
class SlackWebhookTest {
    private static final int STALL = 0;

    private final List<String> texts = Collections.synchronizedList(new ArrayList<>());
    private final Deque<Integer> statuses = new ConcurrentLinkedDeque<>();
    private HttpServer mock;
    private SlackWebhook slack;

    @BeforeEach
    void start() throws IOException {
        mock = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mock.createContext("/secret", exchange -> {
            texts.add(new ObjectMapper()
                    .readTree(exchange.getRequestBody())
                    .get("text")
                    .asText());
            int status = Objects.requireNonNullElse(statuses.poll(), 200);
            if (status != STALL) {
                exchange.getResponseHeaders().add("Retry-After", "0");
                exchange.sendResponseHeaders(status, -1);
                exchange.close();
            }
        });
        mock.start();
        slack = new SlackWebhook(
                "http://127.0.0.1:" + mock.getAddress().getPort() + "/secret",
                Duration.ofSeconds(2),
                Duration.ofMillis(1));
    }

    @AfterEach
    void stop() {
        mock.stop(0);
    }

    @Test
    void textStaysTextAndIsCutOutsideEscapes() {
        slack.accept("<!channel> & \"quotes\" \uD55C");
        slack.accept("&".repeat(5000));

        assertThat(texts.get(0)).isEqualTo("&lt;!channel&gt; &amp; \"quotes\" \uD55C");
        assertThat(texts.get(1)).hasSizeLessThan(3000).endsWith("&amp;...");
    }

    @Test
    void aRateLimitAServerErrorAndAStallAreTriedAgain() {
        statuses.addAll(List.of(429, 503, STALL));

        slack.accept("hello");

        assertThat(texts).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({"410,1,archived", "403,1,not allowed", "500,4,500"})
    void aRefusalIsFinalAndRetriesAreFew(int status, int attempts, String message) {
        statuses.addAll(Collections.nCopies(9, status));

        assertThatThrownBy(() -> slack.accept("hello"))
                .hasMessageContaining(message)
                .hasMessageNotContaining("secret");
        assertThat(texts).hasSize(attempts);
    }

    @Test
    void theUrlIsInNoFailure() {
        mock.stop(0);

        assertThatThrownBy(() -> slack.accept("hello"))
                .hasMessageContaining("could not be reached")
                .hasMessageNotContaining("secret")
                .hasNoCause();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SlackWebhook("hooks secret"))
                .withMessageNotContaining("secret")
                .withNoCause();
    }
}
