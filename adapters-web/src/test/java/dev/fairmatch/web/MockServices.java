package dev.fairmatch.web;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** WireMock on loopback, with replies shaped as the providers document them. No live service is called. */
abstract class MockServices {
    static final String KEY = "sk-secret";
    static final String CHAT = "/chat/completions";

    static WireMockServer server;

    @BeforeAll
    static void start() {
        server = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .containerThreads(50)
                .dynamicPort());
        server.start();
    }

    @AfterAll
    static void stop() {
        server.stop();
    }

    @BeforeEach
    void reset() {
        server.resetAll();
    }

    static Endpoint endpoint() {
        return Endpoint.at("http://127.0.0.1:" + server.port() + "/")
                .withTimeout(Duration.ofSeconds(30))
                .withRetries(2, Duration.ofMillis(1));
    }

    static void answer(String path, ResponseDefinitionBuilder reply) {
        server.stubFor(any(urlPathEqualTo(path)).willReturn(reply));
    }

    static List<LoggedRequest> requests(String path) {
        return server.findAll(anyRequestedFor(urlPathEqualTo(path)));
    }

    static ResponseDefinitionBuilder completion(String content) {
        return completion(content, null, "stop");
    }

    static ResponseDefinitionBuilder completion(String content, String refusal, String finishReason) {
        ObjectNode reply = JsonNodeFactory.instance
                .objectNode()
                .put("id", "chatcmpl-1")
                .put("object", "chat.completion")
                .put("model", "m");
        reply.putArray("choices")
                .addObject()
                .put("index", 0)
                .put("finish_reason", finishReason)
                .putObject("message")
                .put("role", "assistant")
                .put("content", content)
                .put("refusal", refusal);
        return okJson(reply.toString());
    }

    /** An index of -1 is left out. The vector at index i is (1, i). */
    static ResponseDefinitionBuilder embeddings(int... indexes) {
        ObjectNode reply = JsonNodeFactory.instance.objectNode().put("object", "list");
        ArrayNode data = reply.putArray("data");
        for (int index : indexes) {
            ObjectNode entry = JsonNodeFactory.instance.objectNode().put("object", "embedding");
            entry.putArray("embedding").add(1).add(index < 0 ? data.size() : index);
            data.add(index < 0 ? entry : entry.put("index", index));
        }
        return okJson(reply.toString());
    }

    static String video(String id, String title) {
        return """
                {"kind":"youtube#searchResult","id":{"kind":"youtube#video","videoId":"%s"},"snippet":{"title":"%s","description":""}}
                """.formatted(id, title);
    }

    static void assertFails(Failure.Kind kind, Runnable call) {
        assertThatThrownBy(call::run).isInstanceOfSatisfying(ProviderException.class, e -> {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            assertThat(e.kind()).as(e.getMessage()).isEqualTo(kind);
            assertThat(trace.toString()).doesNotContain(KEY);
        });
    }
}
