package dev.fairmatch.settlement;

/** Where a payout stands. Its money has left the seller's balance in every state but the two failed ones. */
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
    /** Failed without having been paid, and owed again. Final. */
    REJECTED,
    /** Failed after it was paid, and owed again. Final. */
    RETURNED;

    public boolean isFailed() {
        return this == REJECTED || this == RETURNED;
    }

    /** Whether a dispatcher still has work to do. */
    public boolean awaitsDispatch() {
        return this == PENDING || this == UNKNOWN;
    }

    /** A payout only moves forward, so late and repeated news does no harm. */
    PayoutStatus after(PayoutOutcome outcome) {
        if (isFailed()) {
            return this;
        }
        return switch (outcome) {
            case UNKNOWN -> this;
            case ACCEPTED -> this == PAID ? PAID : ACCEPTED;
            case PAID -> PAID;
            case FAILED -> this == PAID ? RETURNED : REJECTED;
        };
    }
}
