package dev.fairmatch.matching;

/** Whom a member seeks when they haven't said. */
public enum DefaultSeeks {
    /** Nothing is assumed: the member is left out. */
    NONE,
    /** Every gender. */
    ANY,
    /** Men seek women and women seek men. A member of another gender is left out. */
    OPPOSITE
}
