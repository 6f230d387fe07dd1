package dev.fairmatch.web;

import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import java.util.List;

/** Embeds with a LangChain4j model. */
final class LangChainEmbedder implements Embedder {
    private final EmbeddingSpace space;
    private final EmbeddingModel embeddings;

    LangChainEmbedder(String model, int dimensions, EmbeddingModel embeddings) {
        this.space = new EmbeddingSpace(model, dimensions);
        this.embeddings = embeddings;
    }

    @Override
    public String model() {
        return space.model();
    }

    @Override
    public int dimensions() {
        return space.dimensions();
    }

    @Override
    public List<float[]> embed(List<String> texts) {
        return texts.isEmpty()
                ? List.of()
                : LangChainTransport.quietly(
                        () -> embeddings
                                .embedAll(texts.stream().map(TextSegment::from).toList())
                                .content()
                                .stream()
                                .map(Embedding::vector)
                                .toList());
    }
}
