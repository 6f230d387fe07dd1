package dev.fairmatch.settlement.store;

/**
 * What a transaction may write, said in advance so that a store can lock no more than it must. Recording and ticks write
 * no value in common, so neither need wait for the other.
 */
public enum Access {
    /** Nothing. */
    READ,
    /** Postings, orders, new sellers and accounts, and the {@link Account.Intake} of any account. */
    RECORD,
    /** Payouts that exist, and anything about a seller. */
    AMEND,
    /** Ticks, settled entries, new payouts, and anything about an existing seller but their {@link Account.Intake}. */
    TICK
}
