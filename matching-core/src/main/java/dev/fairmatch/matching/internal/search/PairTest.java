package dev.fairmatch.matching.internal.search;

/** A condition on two members. */
@FunctionalInterface
public interface PairTest {
    boolean test(int member, int candidate);
}
