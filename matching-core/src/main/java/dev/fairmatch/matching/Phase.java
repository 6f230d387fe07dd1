package dev.fairmatch.matching;

/** The parts of a run, in order. */
public enum Phase {
    /** Admits members, indexes blocks and history, and prepares the scorer. */
    SNAPSHOT,
    /** Finds every member's top candidates. */
    SHORTLIST,
    /** Turns shortlists into matches. A run for shortlists alone has no such phase. */
    ALLOCATE
}
