package dev.fairmatch.web;

import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;

/** Where a service is, and how patient to be with it. Immutable. The address may be a secret, and never appears in a message. */
public final class Endpoint {
    private static final int MAX_RETRIES = 10;

    final URI url;
    final Duration timeout;
    final int retries;
    final Duration firstPause;

    private Endpoint(URI url, Duration timeout, int retries, Duration firstPause) {
        this.url = url;
        this.timeout = timeout;
        this.retries = retries;
        this.firstPause = firstPause;
    }

    /** An http or https address, with ten seconds for each attempt, and two retries after one second and two. */
    public static Endpoint at(String url) {
        return at(url, "the endpoint");
    }

    @SuppressWarnings("UnusedException") // Its message quotes the URL.
    static Endpoint at(String url, String name) {
        try {
            URI checked =
                    HttpRequest.newBuilder(URI.create(url.strip())).build().uri();
            return new Endpoint(checked, Duration.ofSeconds(10), 2, Duration.ofSeconds(1));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + " is not an http or https URL");
        }
    }

    /** How long one attempt may take, up to the reply's last byte. */
    public Endpoint withTimeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("timeout must be more than zero, was " + timeout);
        }
        return new Endpoint(url, timeout, retries, firstPause);
    }

    /** How often to try again after a time-out, a passing 429 or a 5xx. Pauses grow by the first, unless the reply names one. */
    public Endpoint withRetries(int retries, Duration firstPause) {
        if (retries < 0 || retries > MAX_RETRIES || firstPause.isNegative()) {
            throw new IllegalArgumentException("retries must be from 0 to " + MAX_RETRIES
                    + " and firstPause not negative, were " + retries + " and " + firstPause);
        }
        return new Endpoint(url, timeout, retries, firstPause);
    }

    /** The address without a final slash, for a path to follow. */
    String base() {
        return url.toString().replaceFirst("/$", "");
    }
}
