package dev.fairmatch.matching.internal.search;

/** A condition on two members. */
@FunctionalInterface
public interface PairTest {
    PairTest NEVER = (member, candidate) -> false;

    boolean test(int member, int candidate);
}
