package dev.fairmatch.matching;

/** A {@link Scorer} prepared for one run. Must be immutable. */
@FunctionalInterface
public interface PairScores {
    /** The one score of the participants at these two indexes: finite, and exactly the same when they are swapped. */
    double between(int a, int b);
}
