package dev.fairmatch.matching;

/** Why a member takes no part in a run. A member is counted once, under the first reason that applies. */
public enum Exclusion {
    /** The account is not in use. */
    INACTIVE,
    /** The profile is switched off. */
    HIDDEN,
    /** Younger than the minimum age on the run's date. */
    UNDER_AGE,
    /** Has not finished the test, so has no traits. */
    NO_TRAITS,
    /** Has not said whom they seek, and no default applies. */
    NO_SEEKS,
    /** No age is left in their window, once a missing bound is filled in and the minimum age is applied. */
    EMPTY_AGE_WINDOW
}
