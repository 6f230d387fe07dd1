package dev.fairmatch.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fairmatch.viewpoint.Analyser;
import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiEmbeddingModel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An OpenAI-compatible endpoint, through LangChain4j. It and what it makes are thread-safe. The key never appears in a message. */
public final class OpenAi {
    private static final String NAME = "The model service";
    private static final Duration WAIT_FOR_CREDIT = Duration.ofMinutes(1);

    /** Keywords are short, so this many stay within a request's 300,000 tokens. */
    private static final int TEXTS_PER_REQUEST = 2048;

    private static final Set<String> SPENT = Set.of(
            "insufficient_quota",
            "credit_balance_exhausted",
            "organization_spend_limit_exceeded",
            "project_spend_limit_exceeded",
            "organization_usage_limit_exceeded");

    private final String baseUrl;
    private final JsonService api;

    /** OpenAI itself, with 25 seconds for each attempt. */
    public OpenAi(String key) {
        this(key, Endpoint.at("https://api.openai.com/v1").withTimeout(Duration.ofSeconds(25)));
    }

    /** Any server under whose address are {@code chat/completions} and {@code embeddings}. If it needs no key, give any. */
    public OpenAi(String key, Endpoint endpoint) {
        this.baseUrl = endpoint.base();
        this.api = new JsonService(
                NAME, endpoint, Map.of("Authorization", "Bearer " + JsonService.key(key, "key")), OpenAi::quotaPause);
    }

    /** Analyses and scores with a chat model that can follow a JSON schema. */
    public Analyser analyser(String model) {
        return new ChatAnalyser(
                model,
                OpenAiChatModel.builder()
                        .httpClientBuilder(new LangChainTransport(api, this::finished))
                        .baseUrl(baseUrl)
                        .modelName(model)
                        .strictJsonSchema(true)
                        .maxRetries(0)
                        .build());
    }

    /** {@code text-embedding-3-small}, at 1,536 dimensions. */
    public Embedder embedder() {
        return embedder("text-embedding-3-small", 1536);
    }

    /** A {@code text-embedding-3} model is asked for these dimensions. Of any other, they must be its own. */
    public Embedder embedder(String model, int dimensions) {
        OpenAiEmbeddingModel.OpenAiEmbeddingModelBuilder builder = OpenAiEmbeddingModel.builder()
                .httpClientBuilder(new LangChainTransport(api, this::inOrder))
                .baseUrl(baseUrl)
                .modelName(model)
                .maxSegmentsPerBatch(TEXTS_PER_REQUEST)
                .maxRetries(0);
        if (model.contains("text-embedding-3")) {
            builder.dimensions(dimensions);
        }
        return new LangChainEmbedder(model, dimensions, builder.build());
    }

    private JsonNode finished(String request, JsonNode reply) {
        JsonNode choice =
                api.list(reply, "choices").stream().findFirst().orElseThrow(() -> api.malformed("has no choices"));
        String reason = choice.path("finish_reason").asText("");
        if (!choice.at("/message/refusal").asText("").isEmpty() || reason.equals("content_filter")) {
            throw new ProviderException(Failure.Kind.REFUSED, "the model declined to answer");
        }
        if (reason.equals("length")) {
            throw api.malformed("was cut short at the model's length limit");
        }
        return reply;
    }

    /** LangChain4j pairs vectors with texts by position, and never counts them. Some servers give no index. */
    private JsonNode inOrder(String request, JsonNode reply) {
        List<JsonNode> vectors = api.list(reply, "data");
        int texts = JsonService.parse(request).path("input").size();
        if (vectors.size() != texts) {
            throw api.malformed("has " + vectors.size() + " vectors for " + texts + " texts");
        }
        JsonNode[] ordered = new JsonNode[texts];
        for (int position = 0; position < texts; position++) {
            int index = vectors.get(position).path("index").asInt(position);
            if (index < 0 || index >= texts || ordered[index] != null) {
                throw api.malformed("repeats or skips an index");
            }
            ordered[index] = vectors.get(position);
        }
        ((ObjectNode) reply).putArray("data").addAll(List.of(ordered));
        return reply;
    }

    private static Optional<Duration> quotaPause(JsonNode body) {
        return SPENT.contains(body.at("/error/type").asText(""))
                        || SPENT.contains(body.at("/error/code").asText(""))
                ? Optional.of(WAIT_FOR_CREDIT)
                : Optional.empty();
    }
}
