package dev.fairmatch.matching;

/** Whether introductions go both ways. */
public enum Mode {
    /** If A is shown B, then B is shown A. All the promises hold. */
    MUTUAL,
    /** The classic feed: each member picks from their own shortlist. Eligible, exact, capped and repeatable only. */
    ONE_WAY
}
