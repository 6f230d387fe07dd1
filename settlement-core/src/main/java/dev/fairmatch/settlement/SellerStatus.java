package dev.fairmatch.settlement;

/** Whether a seller can be paid. */
public enum SellerStatus {
    ACTIVE,
    /** Items are settled and the balance grows, but no payout is made or sent. */
    HELD
}
