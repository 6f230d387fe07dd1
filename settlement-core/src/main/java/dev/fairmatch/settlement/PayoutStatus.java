package dev.fairmatch.settlement;

/** Where a payout stands. Its money has left the seller's balance in every state but the failed ones. */
public enum PayoutStatus {
    /** Not sent yet. */
    PENDING,
    /** Sent, with no answer. It will be sent again under the same key, or looked up. */
    UNKNOWN,
    /** Still unknown when its key ran out. It waits for a notice, or for an operator to give its outcome. */
    NEEDS_OPERATOR,
    /** The gateway has taken it, and will send a notice. */
    ACCEPTED,
    /** Paid, though a bank may still return it. */
    PAID,
    /** Failed without having been paid, and owed again. */
    REJECTED,
    /** Failed after it was paid, and owed again. Final. */
    RETURNED,
    /** Never sent, because refunds recorded since left too little to cover it. What is still owed goes in a later one. */
    CANCELLED,
    /**
     * Said to be paid after it had failed and was owed again. An operator must check: either the notices crossed, which a
     * further {@link PayoutOutcome#FAILED} settles, or the seller is owed too much and needs an adjustment.
     */
    CONTRADICTED;

    /** Whether its money has gone back to the seller's balance. */
    public boolean isFailed() {
        return this == REJECTED || this == RETURNED || this == CANCELLED || this == CONTRADICTED;
    }

    /** Whether a dispatcher still has work to do. */
    public boolean awaitsDispatch() {
        return this == PENDING || this == UNKNOWN;
    }

    /** A failed payout stays failed, so no late or repeated news can move its money twice. */
    PayoutStatus after(PayoutOutcome outcome) {
        if (isFailed()) {
            if (outcome == PayoutOutcome.PAID && this != RETURNED) {
                return CONTRADICTED;
            }
            return outcome == PayoutOutcome.FAILED && this == CONTRADICTED ? RETURNED : this;
        }
        return switch (outcome) {
            case UNKNOWN -> this;
            case ACCEPTED -> this == PAID ? PAID : ACCEPTED;
            case PAID -> PAID;
            case FAILED -> this == PAID ? RETURNED : REJECTED;
        };
    }
}
