package dev.fairmatch.web;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fairmatch.viewpoint.ProviderException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Posts alerts to a Slack incoming webhook, as plain text that can mention nobody. Thread-safe. The URL is a secret, and never
 * appears in a message.
 */
public final class SlackWebhook implements Consumer<String> {
    private static final int MAX_CHARACTERS = 2900;
    private static final int RETRIES = 3;

    private final URI url;
    private final Http http;

    public SlackWebhook(String url) {
        this(url, Duration.ofSeconds(10), Duration.ofSeconds(1));
    }

    SlackWebhook(String url, Duration timeout, Duration firstPause) {
        Endpoint endpoint =
                Endpoint.at(url, "the Slack webhook").withTimeout(timeout).withRetries(RETRIES, firstPause);
        this.url = endpoint.url;
        this.http = new Http("Slack", endpoint, reply -> false);
    }

    /**
     * Posts a text, cut to what Slack shows whole. It tries again three times after a time-out, a 429 or a 5xx.
     *
     * @throws IllegalStateException if Slack has still not taken it
     */
    @Override
    @SuppressWarnings("UnusedException") // It has nothing but its message.
    public void accept(String text) {
        String body = JsonNodeFactory.instance
                .objectNode()
                .put("text", escaped(text))
                .put("mrkdwn", false)
                .put("unfurl_links", false)
                .put("unfurl_media", false)
                .toString();
        HttpRequest request = HttpRequest.newBuilder(url)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        int status;
        try {
            status = http.send(request).statusCode();
        } catch (ProviderException e) {
            throw new IllegalStateException(e.getMessage());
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
}
