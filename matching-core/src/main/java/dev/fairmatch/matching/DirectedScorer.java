package dev.fairmatch.matching;

import java.util.function.ToDoubleBiFunction;

/** See {@link Scorer#directed}. */
record DirectedScorer(String name, ToDoubleBiFunction<Participant, Participant> liking, Combination combination)
        implements Scorer {
    @Override
    public double score(Participant member, Participant candidate) {
        return combination.of(liking.applyAsDouble(member, candidate), liking.applyAsDouble(candidate, member));
    }

    @Override
    public boolean isSymmetric() {
        return true;
    }

    @Override
    public String fingerprint() {
        return name + " by " + combination;
    }
}
