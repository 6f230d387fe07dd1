package dev.fairmatch.viewpoint;

import java.util.List;

/** Turns keywords into vectors. Must be thread-safe, and stop when interrupted. It fails by throwing {@link ProviderException}. */
public interface Embedder {
    /** Vectors are compared only with others of the same model and dimensions. */
    String model();

    int dimensions();

    /** One vector for each text, in order: finite, and not all zero. Of any other answer, nothing is used or stored. */
    List<float[]> embed(List<String> texts);

    /** The cosine below which two topics are unrelated. It is high because averaging keywords makes all topics more alike. */
    default double topicFloor() {
        return 0.75;
    }
}
