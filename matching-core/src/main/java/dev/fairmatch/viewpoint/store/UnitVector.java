package dev.fairmatch.viewpoint.store;

import dev.fairmatch.internal.Require;
import dev.fairmatch.internal.vector.Vectors;
import dev.fairmatch.viewpoint.Keywords;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An embedding or a topic, at length 1. Immutable. */
public final class UnitVector {
    private static final double LENGTH_TOLERANCE = 1e-6;

    private final float[] values;
    private final Vectors row;

    private UnitVector(float[] values) {
        this.values = values;
        this.row = new Vectors(values, values.length);
    }

    /**
     * Scales a vector to length 1. One that is there already keeps every bit, so a stored vector comes back equal.
     *
     * @throws IllegalArgumentException if it is all zero, or not finite
     */
    public static UnitVector of(float[] values) {
        UnitVector given = new UnitVector(values.clone());
        double length = given.row.length(0);
        if (length == 0 || !Double.isFinite(length)) {
            throw new IllegalArgumentException("a vector must be finite, and not all zero");
        }
        if (Math.abs(length - 1) >= LENGTH_TOLERANCE) {
            for (int i = 0; i < values.length; i++) {
                given.values[i] = (float) (given.values[i] / length);
            }
        }
        return given;
    }

    /** The direction of the keywords' weighted mean, given an embedding for each. Empty if there are none, or they cancel out. */
    public static Optional<UnitVector> mean(Keywords keywords, Map<String, UnitVector> embeddings) {
        double[] sum = {};
        for (Map.Entry<String, Double> keyword : keywords.weights().entrySet()) {
            float[] values = Require.present(embeddings.get(keyword.getKey()), "a keyword's embedding").values;
            double weight = keyword.getValue();
            sum = sum.length == 0 ? new double[values.length] : sum;
            for (int i = 0; i < sum.length; i++) {
                sum[i] += weight * values[i];
            }
        }
        return Arrays.stream(sum).allMatch(value -> value == 0) ? Optional.empty() : Optional.of(scaled(sum));
    }

    private static UnitVector scaled(double[] vector) {
        double[] unit = Vectors.unit(vector, vector);
        float[] values = new float[unit.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) unit[i];
        }
        return new UnitVector(values);
    }

    /** From -1 to 1. Throws {@link IllegalArgumentException} if the dimensions differ. */
    public double cosine(UnitVector other) {
        Require.between(values.length, values.length, other.values.length, "the other vector's dimensions");
        return Math.max(-1, Math.min(1, row.dot(0, other.row, 0)));
    }

    public int dimensions() {
        return values.length;
    }

    public float[] toArray() {
        return values.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UnitVector vector && Arrays.equals(values, vector.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    /** The values in square brackets, each with enough digits to be read back exactly. */
    @Override
    public String toString() {
        return Arrays.toString(values);
    }
}
