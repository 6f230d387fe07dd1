package dev.fairmatch.web;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.failsafe.ExecutionContext;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/**
 * Posts alerts to a Slack incoming webhook, as plain text that can mention nobody. Thread-safe. The URL is a secret, and never
 * appears in a message.
 */
public final class SlackWebhook implements Consumer<String> {
    private static final int MAX_CHARACTERS = 2900;
    private static final int RETRIES = 3;
    private static final long LONGEST_PAUSE_SECONDS = 30;

    private final URI url;
    private final Duration timeout;
    private final HttpClient client;
    private final RetryPolicy<HttpResponse<Void>> retries;

    public SlackWebhook(String url) {
        this(url, Duration.ofSeconds(10), Duration.ofSeconds(1));
    }

    SlackWebhook(String url, Duration timeout, Duration firstPause) {
        this.url = parse(url);
        this.timeout = timeout;
        this.client = HttpClient.newBuilder().connectTimeout(timeout).build();
        this.retries = RetryPolicy.<HttpResponse<Void>>builder()
                .handle(IOException.class, TimeoutException.class, ExecutionException.class)
                .handleResultIf(
                        response -> response != null && (response.statusCode() == 429 || response.statusCode() >= 500))
                .withDelayFn(attempt -> pause(attempt, firstPause))
                .withMaxRetries(RETRIES)
                .build();
    }

    /**
     * Posts a text, cut to what Slack shows whole. It tries again three times after a time-out, a 429 or a 5xx.
     *
     * @throws IllegalStateException if Slack has still not taken it
     */
    @Override
    public void accept(String text) {
        String body = JsonNodeFactory.instance
                .objectNode()
                .put("text", escaped(text))
                .put("mrkdwn", false)
                .put("unfurl_links", false)
                .put("unfurl_media", false)
                .toString();
        HttpRequest request = HttpRequest.newBuilder(url)
                .timeout(timeout)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        int status;
        try {
            // The request's own time-out ends with the headers, and a body can stall too.
            status = Failsafe.with(retries)
                    .get(() -> client.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                            .get(timeout.toNanos(), TimeUnit.NANOSECONDS))
                    .statusCode();
        } catch (FailsafeException e) {
            throw withoutUrl(e);
        }
        if (status != 200) {
            throw new IllegalStateException("Slack answered " + status
                    + switch (status) {
                        case 400 -> ": the message is malformed";
                        case 403 -> ": posting is not allowed";
                        case 404 -> ": the webhook or its channel is gone";
                        case 410 -> ": the channel is archived";
                        default -> "";
                    });
        }
    }

    private static IllegalStateException withoutUrl(Throwable failure) {
        return failure.getCause() != null
                        && (failure instanceof FailsafeException || failure instanceof ExecutionException)
                ? withoutUrl(failure.getCause())
                : new IllegalStateException(
                        "Slack could not be reached: " + failure.getClass().getSimpleName());
    }

    private static Duration pause(ExecutionContext<HttpResponse<Void>> attempt, Duration first) {
        return Optional.ofNullable(attempt.getLastResult())
                .flatMap(response -> response.headers().firstValue("Retry-After"))
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .map(seconds -> Duration.ofSeconds(Math.min(LONGEST_PAUSE_SECONDS, Long.parseLong(seconds))))
                .orElse(first.multipliedBy(attempt.getAttemptCount()));
    }

    /** Cut between characters, and never inside an escape. */
    private static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        for (int character : text.codePoints().limit(MAX_CHARACTERS + 1).toArray()) {
            if (safe.length() >= MAX_CHARACTERS) {
                return safe + "...";
            }
            safe.append(
                    switch (character) {
                        case '&' -> "&amp;";
                        case '<' -> "&lt;";
                        case '>' -> "&gt;";
                        default -> Character.toString(character);
                    });
        }
        return safe.toString();
    }

    @SuppressWarnings("UnusedException") // Its message quotes the URL.
    private static URI parse(String url) {
        try {
            return HttpRequest.newBuilder(URI.create(url.strip())).build().uri();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("the Slack webhook is not an http or https URL");
        }
    }
}
