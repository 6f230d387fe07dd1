package dev.fairmatch.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Carries LangChain4j's requests. Its own client would retry a spent quota, never read {@code Retry-After}, and quote replies in
 * exceptions. This way it never sees the key either. Time-outs are the {@link Endpoint}'s, so it is given none.
 *
 * @param check takes a request's body and the reply, and returns the reply as LangChain4j should see it
 */
record LangChainTransport(JsonService api, BiFunction<String, JsonNode, JsonNode> check)
        implements HttpClient, HttpClientBuilder {
    /** Runs a model, and lets out no failure in another's words. */
    static <T> T quietly(Supplier<T> call) {
        try {
            return call.get();
        } catch (RuntimeException e) {
            throw ours(e);
        }
    }

    private static ProviderException ours(RuntimeException thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof ProviderException failure) {
                return failure;
            }
        }
        return new ProviderException(
                Failure.Kind.MALFORMED,
                "the model gave no usable reply: " + thrown.getClass().getSimpleName());
    }

    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        JsonNode reply = check.apply(request.body(), api.post(request.url(), request.body()));
        return SuccessfulHttpResponse.builder()
                .statusCode(200)
                .body(reply.toString())
                .build();
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        throw new UnsupportedOperationException("replies are never streamed");
    }

    @Override
    public @Nullable Duration connectTimeout() {
        return null;
    }

    @Override
    public HttpClientBuilder connectTimeout(Duration timeout) {
        return this;
    }

    @Override
    public @Nullable Duration readTimeout() {
        return null;
    }

    @Override
    public HttpClientBuilder readTimeout(Duration timeout) {
        return this;
    }

    @Override
    public HttpClient build() {
        return this;
    }
}
