package dev.fairmatch.settlement;

/** What a gateway, a notice or an operator says of a payout. */
public enum PayoutOutcome {
    /** Taken, and a notice will follow. */
    ACCEPTED,
    PAID,
    /** It is certain that no money has gone or will go under this key, or that it came back. */
    FAILED,
    /** Anything less than certain: a time-out, a server error, a rate limit. */
    UNKNOWN
}
