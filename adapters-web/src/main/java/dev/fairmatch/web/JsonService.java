package dev.fairmatch.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A provider that answers in JSON. Failures are told in our own words, because a provider's may quote the key. */
final class JsonService {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final String name;
    private final Endpoint endpoint;
    private final Map<String, String> keyHeaders;
    private final Function<JsonNode, Optional<Duration>> quotaPause;
    private final Http http;

    /** Given an error's body, {@code quotaPause} says how long until the quota is back, if that is what is spent. */
    JsonService(
            String name,
            Endpoint endpoint,
            Map<String, String> keyHeaders,
            Function<JsonNode, Optional<Duration>> quotaPause) {
        this.name = name;
        this.endpoint = endpoint;
        this.keyHeaders = keyHeaders;
        this.quotaPause = quotaPause;
        this.http = new Http(
                name, endpoint, reply -> quotaPause.apply(parse(reply.body())).isPresent());
    }

    /** Checked here, because the HTTP client's own refusal would quote it. */
    static String key(String key, String field) {
        String stripped =
                Objects.requireNonNull(key, field + " must not be null").strip();
        if (!stripped.matches("[!-~]+")) {
            throw new IllegalArgumentException(field + " must be printable ASCII with no spaces, and not empty");
        }
        return stripped;
    }

    /** A missing node unless the text is JSON. */
    static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }

    JsonNode get(String path, Map<String, String> parameters) {
        String query = new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(parameter -> parameter.getKey() + "="
                                + URLEncoder.encode(parameter.getValue(), StandardCharsets.UTF_8)
                                        .replace("+", "%20"))
                        .collect(Collectors.joining("&"));
        return send(HttpRequest.newBuilder(URI.create(endpoint.base() + path + "?" + query)));
    }

    JsonNode post(String url, String json) {
        return send(HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    /** The elements of an array that a reply must have. */
    List<JsonNode> list(JsonNode reply, String field) {
        if (!reply.path(field).isArray()) {
            throw malformed("has no " + field);
        }
        return reply.path(field).valueStream().toList();
    }

    ProviderException malformed(String fault) {
        return new ProviderException(Failure.Kind.MALFORMED, name + "'s reply " + fault);
    }

    private JsonNode send(HttpRequest.Builder request) {
        keyHeaders.forEach(request::header);
        HttpResponse<String> reply = http.send(request.build());
        JsonNode body = parse(reply.body());
        if (reply.statusCode() != 200) {
            throw failure(reply.statusCode(), body);
        }
        if (!body.isObject()) {
            throw malformed("is cut short, or is not JSON");
        }
        return body;
    }

    private ProviderException failure(int status, JsonNode body) {
        String answer = name + " answered " + status;
        Optional<Duration> pause = quotaPause.apply(body);
        if (pause.isPresent()) {
            return new ProviderException(Failure.Kind.QUOTA_SPENT, answer + ": the quota is spent", pause.get());
        }
        return switch (status) {
            case 401, 403 ->
                new ProviderException(
                        Failure.Kind.REJECTED, answer + ": the key is wrong, or may not use this service");
            case 404 -> new ProviderException(Failure.Kind.REJECTED, answer + ": there is no such address or model");
            case 429 -> new ProviderException(Failure.Kind.RATE_LIMITED, answer + ": too many calls");
            default ->
                status >= 500
                        ? new ProviderException(Failure.Kind.UNAVAILABLE, answer)
                        : new ProviderException(
                                Failure.Kind.REJECTED, answer + ": the request or the key is not valid");
        };
    }
}
