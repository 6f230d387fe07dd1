package dev.fairmatch.viewpoint.store;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.Embedder;

/** The vectors of one embedding model at one length, which are the only ones that can be compared. */
public record EmbeddingSpace(String model, int dimensions) {
    public EmbeddingSpace {
        Require.storableText(model, "the embedder's model");
        Require.between(1, 16_000, dimensions, "dimensions");
    }

    public static EmbeddingSpace of(Embedder embedder) {
        return new EmbeddingSpace(embedder.model(), embedder.dimensions());
    }

    /** Returns the vector, or throws {@link IllegalArgumentException} if it has another length. */
    public UnitVector require(UnitVector vector) {
        if (vector.dimensions() != dimensions) {
            throw new IllegalArgumentException(
                    "a vector of " + model + " must have " + dimensions + " dimensions, had " + vector.dimensions());
        }
        return vector;
    }
}
