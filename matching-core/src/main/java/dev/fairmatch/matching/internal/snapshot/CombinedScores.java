package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.matching.Combination;
import dev.fairmatch.matching.PairScores;
import java.util.function.DoubleUnaryOperator;

/**
 * Scores that combine the two directions of a two-way vector scorer.
 *
 * @param meanNeeded the least mean of the two directions with which a pair can reach a score
 */
public record CombinedScores(VectorScores means, Combination combination, DoubleUnaryOperator meanNeeded)
        implements PairScores {
    @Override
    public double between(int a, int b) {
        return combination.of(means.liking(a, b), means.liking(b, a));
    }

    CombinedScores reordered(int[] order) {
        return new CombinedScores(means.reordered(order), combination, meanNeeded);
    }
}
