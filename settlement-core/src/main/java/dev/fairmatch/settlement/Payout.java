package dev.fairmatch.settlement;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Money on its way to a seller. Its key and amount never change.
 *
 * @param key the idempotency key; ASCII, and at most 100 characters
 * @param firstSent when it was first handed to a gateway; null until then
 * @param notBefore no dispatcher takes it earlier
 */
public record Payout(
        String key,
        String sellerId,
        Money amount,
        TickId tick,
        PayoutStatus status,
        @Nullable Instant firstSent,
        Instant notBefore) {
    Payout with(PayoutStatus status) {
        return new Payout(key, sellerId, amount, tick, status, firstSent, notBefore);
    }

    Payout postponedTo(Instant notBefore) {
        return new Payout(key, sellerId, amount, tick, status, firstSent, notBefore);
    }

    Payout sentAt(Instant now) {
        return new Payout(
                key, sellerId, amount, tick, PayoutStatus.UNKNOWN, firstSent == null ? now : firstSent, notBefore);
    }
}
