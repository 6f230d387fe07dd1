package dev.fairmatch.matching;

import dev.fairmatch.matching.internal.snapshot.CombinedScores;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
import java.util.List;

/** See {@link Scorer#twoTower}. No combination is above the mean, so the kernels can screen by that. */
record TwoTowerScorer(String name, VectorScores.Form form, Combination combination) implements Scorer {
    @Override
    public double score(Participant member, Participant candidate) {
        return prepare(List.of(member, candidate)).between(0, 1);
    }

    @Override
    public PairScores prepare(List<Participant> participants) {
        VectorScores means = VectorScores.prepare(name, form, participants);
        return combination == Combination.MEAN
                ? means
                : new CombinedScores(means, combination, combination::meanNeededFor);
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
