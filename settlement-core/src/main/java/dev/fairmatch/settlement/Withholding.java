package dev.fairmatch.settlement;

/** Why a tick would not pay out all of a balance. */
public enum Withholding {
    /** It would pay all of it, or there is nothing to pay. */
    NONE,
    /** The seller owes; later sales will recover it. */
    NEGATIVE_BALANCE,
    /** The seller is {@link SellerStatus#HELD}. */
    HELD,
    /** Some or all is set aside for refunds and negative adjustments that are not settled yet. */
    RESERVED,
    /** It is less than the seller's minimum payout. */
    BELOW_MINIMUM,
    /** A remainder is smaller than the currency's payout step. */
    BELOW_STEP
}
