package dev.fairmatch.web;

import dev.failsafe.ExecutionContext;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;

/** Sends requests with time-outs and retries. It follows no redirect, and no failure of its own quotes a request or a reply. */
final class Http {
    private static final long LONGEST_PAUSE_SECONDS = 30;

    private final String service;
    private final Endpoint endpoint;
    private final HttpClient client;
    private final RetryPolicy<HttpResponse<String>> retries;

    /** A reply that {@code isFinal} accepts is never tried again, whatever its status. */
    Http(String service, Endpoint endpoint, Predicate<HttpResponse<String>> isFinal) {
        this.service = service;
        this.endpoint = endpoint;
        // Without TLS, HTTP/2 is asked for by an upgrade, which not every server survives.
        this.client = HttpClient.newBuilder()
                .version(
                        "https".equalsIgnoreCase(endpoint.url.getScheme())
                                ? HttpClient.Version.HTTP_2
                                : HttpClient.Version.HTTP_1_1)
                .connectTimeout(endpoint.timeout)
                .build();
        this.retries = RetryPolicy.<HttpResponse<String>>builder()
                .handle(TimeoutException.class, ExecutionException.class)
                .handleResultIf(reply -> reply != null
                        && (reply.statusCode() == 429 || reply.statusCode() >= 500)
                        && !isFinal.test(reply))
                .withDelayFn(this::pause)
                .withMaxRetries(endpoint.retries)
                .build();
    }

    /** The last attempt's reply, whatever its status. Throws {@link ProviderException} if there was none. */
    HttpResponse<String> send(HttpRequest request) {
        try {
            return Failsafe.with(retries).get(() -> once(request));
        } catch (FailsafeException e) {
            throw unreachable(e);
        }
    }

    private HttpResponse<String> once(HttpRequest request)
            throws InterruptedException, ExecutionException, TimeoutException {
        // A request's own time-out ends with the headers, and a body can stall too.
        Future<HttpResponse<String>> reply = client.sendAsync(request, HttpResponse.BodyHandlers.ofString());
        try {
            return reply.get(endpoint.timeout.toNanos(), TimeUnit.NANOSECONDS);
        } finally {
            reply.cancel(true);
        }
    }

    private ProviderException unreachable(Throwable failure) {
        if (failure.getCause() != null
                && (failure instanceof FailsafeException || failure instanceof ExecutionException)) {
            return unreachable(failure.getCause());
        }
        return new ProviderException(
                failure instanceof TimeoutException ? Failure.Kind.TIMED_OUT : Failure.Kind.UNAVAILABLE,
                service + " could not be reached: " + failure.getClass().getSimpleName());
    }

    private Duration pause(ExecutionContext<HttpResponse<String>> attempt) {
        return Optional.ofNullable(attempt.getLastResult())
                .flatMap(response -> response.headers().firstValue("Retry-After"))
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .map(seconds -> Duration.ofSeconds(Math.min(LONGEST_PAUSE_SECONDS, Long.parseLong(seconds))))
                .orElse(endpoint.firstPause.multipliedBy(attempt.getAttemptCount()));
    }
}
