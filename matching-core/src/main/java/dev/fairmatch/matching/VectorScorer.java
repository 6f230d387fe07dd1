package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A scorer of the form {@code query(a)·key(b) + bias(a) + bias(b)}, which runs on the vector kernels.
 *
 * <p>Each function is called once per member and run. Vectors all have one length, from 1 to 2,048. Their values and
 * the biases lie within ±10<sup>15</sup> and are rounded to {@code float}; scores are then summed in {@code double}.
 */
public final class VectorScorer implements Scorer {
    private final String name;
    private final VectorScores.Form form;

    private VectorScorer(String name, VectorScores.Form form) {
        this.name = Require.text(name, "name");
        this.form = form;
    }

    /** The cosine of the angle between two members' vectors, from -1 to 1. A zero vector scores 0. */
    public static VectorScorer cosine(String name, Function<Participant, double[]> vector) {
        return new VectorScorer(
                name, new VectorScores.Form(Require.present(vector, "vector"), null, true, member -> 0));
    }

    /** The dot product of two members' vectors, of any length. */
    public static VectorScorer dotProduct(String name, Function<Participant, double[]> vector) {
        return new VectorScorer(
                name, new VectorScores.Form(Require.present(vector, "vector"), null, false, member -> 0));
    }

    /** The mean of {@code query(a)·key(b)} and {@code query(b)·key(a)}: what each wants, against what the other is. */
    public static VectorScorer twoWay(
            String name, Function<Participant, double[]> query, Function<Participant, double[]> key) {
        return new VectorScorer(
                name,
                new VectorScores.Form(
                        Require.present(query, "query"), Require.present(key, "key"), false, member -> 0));
    }

    /** A scorer that also adds each of the two members' biases, in place of any that this one adds. */
    public VectorScorer withBias(ToDoubleFunction<Participant> bias) {
        return new VectorScorer(
                name,
                new VectorScores.Form(form.query(), form.key(), form.unitLength(), Require.present(bias, "bias")));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isSymmetric() {
        return true;
    }

    @Override
    public double score(Participant member, Participant candidate) {
        return prepare(List.of(member, candidate)).between(0, 1);
    }

    @Override
    public PairScores prepare(List<Participant> participants) {
        return VectorScores.prepare(name, form, participants);
    }
}
