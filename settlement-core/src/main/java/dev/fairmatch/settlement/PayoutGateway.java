package dev.fairmatch.settlement;

import java.time.Duration;

/** A payout provider. Must be thread-safe if several threads dispatch. An exception counts as an unknown outcome. */
@FunctionalInterface
public interface PayoutGateway {
    /**
     * Sends a payout, with {@link Payout#key} as the provider's idempotency key. It may be called again for a payout whose
     * outcome is unknown, so answer {@link PayoutOutcome#FAILED} only if no attempt under that key can have succeeded.
     */
    PayoutOutcome send(Payout payout);

    /** How long the provider remembers a key. By default, 24 hours. */
    default Duration keyLifetime() {
        return Duration.ofHours(24);
    }

    /**
     * Finds out, without sending, what became of a payout whose key is running out; {@link PayoutOutcome#FAILED} if the
     * provider is sure that it never arrived. By default unknown, which leaves it to an operator.
     */
    default PayoutOutcome lookUp(Payout payout) {
        return PayoutOutcome.UNKNOWN;
    }
}
