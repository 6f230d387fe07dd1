package dev.fairmatch.matching;

import java.util.function.ToDoubleBiFunction;

/** A lambda with a name. */
record NamedScorer(String name, ToDoubleBiFunction<Participant, Participant> function, boolean isSymmetric)
        implements Scorer {
    @Override
    public double score(Participant member, Participant candidate) {
        return function.applyAsDouble(member, candidate);
    }
}
