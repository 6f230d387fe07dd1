package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.Account;
import dev.fairmatch.settlement.store.Changes;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.StoreReader;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hands payouts to a {@link PayoutGateway}, so that each is paid once. It starts no thread: call {@link #dispatch} on a
 * schedule, from as many threads and nodes as you like.
 *
 * <p>Each attempt is committed before the gateway is called, so a crash at any point leaves a payout that will be sent
 * again under the same key or, once nine tenths of that key's lifetime have passed, only looked up.
 */
public final class PayoutDispatcher {
    private static final Logger LOG = LoggerFactory.getLogger(PayoutDispatcher.class);

    private final Settlement settlement;
    private final PayoutGateway gateway;
    private final Duration retryAfter;
    private final Duration resendWindow;
    private final InstantSource clock;
    private final RateLimit rateLimit;

    private enum Step {
        SEND,
        LOOK_UP,
        SKIP
    }

    private record Claim(Payout payout, Step step) {}

    private PayoutDispatcher(Builder builder) {
        this.settlement = builder.settlement;
        this.gateway = builder.gateway;
        this.retryAfter = builder.retryAfter;
        // The margin is for a slow call, and for a provider whose clock is ahead of ours.
        this.resendWindow = gateway.keyLifetime().dividedBy(10).multipliedBy(9);
        this.clock = builder.clock;
        this.rateLimit = new RateLimit(builder.interval, builder.clock, builder.sleeper);
    }

    public static Builder builder(Settlement settlement, PayoutGateway gateway) {
        return new Builder(Require.present(settlement, "settlement"), Require.present(gateway, "gateway"));
    }

    /**
     * Makes one attempt at each payout that is due for one. Those of held sellers are not sent, and one not yet
     * sent is cancelled if later refunds would make it an overpayment.
     *
     * @throws InterruptedException if this thread is interrupted; what was done so far is kept
     */
    public DispatchReport dispatch() throws InterruptedException {
        Instant began = clock.instant();
        Map<PayoutStatus, Integer> outcomes = new EnumMap<>(PayoutStatus.class);
        List<Payout> needOperator = new ArrayList<>();
        boolean hasTurn = false;
        while (true) {
            if (Thread.interrupted()) {
                throw new InterruptedException("dispatching was interrupted");
            }
            // Wait first, so that no time passes between judging a key's age and using it.
            if (!hasTurn) {
                rateLimit.awaitTurn();
            }
            Optional<Claim> claim =
                    settlement.store().transact(Access.AMEND, (reader, changes) -> claim(reader, changes, began));
            if (claim.isEmpty()) {
                return new DispatchReport(outcomes, needOperator);
            }
            hasTurn = claim.get().step() == Step.SKIP;
            if (!hasTurn) {
                Payout payout = attempt(claim.get());
                outcomes.merge(payout.status(), 1, Integer::sum);
                if (payout.status() == PayoutStatus.NEEDS_OPERATOR) {
                    LOG.error(
                            "The outcome of payout {} is unknown and its key has run out; an operator must settle it",
                            payout.key());
                    needOperator.add(payout);
                }
            }
        }
    }

    /** Postponing the payout keeps other dispatchers off it, and brings it back if this one dies. */
    private Optional<Claim> claim(StoreReader reader, Changes changes, Instant began) {
        return reader.nextToDispatch(began).map(payout -> {
            Instant now = clock.instant();
            SellerRecord seller = Sellers.existing(reader, payout.sellerId());
            Account account = seller.account(payout.amount().currency());
            if (payout.firstSent() == null && account.balance() < account.reserved()) {
                return new Claim(Settlement.move(payout, PayoutStatus.CANCELLED, reader, changes), Step.SKIP);
            }
            Step step = step(payout, seller.terms(), now);
            Payout claimed = (step == Step.SEND ? payout.sentAt(now) : payout)
                    .postponedTo((now.isAfter(began) ? now : began).plus(retryAfter));
            changes.payouts().add(claimed);
            return new Claim(claimed, step);
        });
    }

    private Step step(Payout payout, SellerTerms terms, Instant now) {
        if (wasSentBy(payout, now.minus(resendWindow))) {
            return Step.LOOK_UP;
        }
        return terms.status() == SellerStatus.HELD ? Step.SKIP : Step.SEND;
    }

    private static boolean wasSentBy(Payout payout, Instant time) {
        Instant firstSent = payout.firstSent();
        return firstSent != null && !firstSent.isAfter(time);
    }

    private Payout attempt(Claim claim) {
        PayoutOutcome outcome = ask(claim);
        boolean givesUp = claim.step() == Step.LOOK_UP
                && outcome == PayoutOutcome.UNKNOWN
                && wasSentBy(claim.payout(), clock.instant().minus(gateway.keyLifetime()));
        return settlement.movePayout(
                claim.payout().key(),
                status -> givesUp && status == PayoutStatus.UNKNOWN
                        ? PayoutStatus.NEEDS_OPERATOR
                        : status.after(outcome));
    }

    private PayoutOutcome ask(Claim claim) {
        try {
            return Require.present(
                    claim.step() == Step.SEND ? gateway.send(claim.payout()) : gateway.lookUp(claim.payout()),
                    "the outcome");
        } catch (RuntimeException e) {
            LOG.warn(
                    "The gateway failed on payout {}; its outcome is unknown",
                    claim.payout().key(),
                    e);
            return PayoutOutcome.UNKNOWN;
        }
    }

    /** Every option has a default. Not thread-safe. */
    public static final class Builder {
        private final Settlement settlement;
        private final PayoutGateway gateway;
        private Duration interval = Duration.ZERO;
        private Duration retryAfter = Duration.ofMinutes(5);
        private InstantSource clock = InstantSource.system();
        private Sleeper sleeper = time -> TimeUnit.NANOSECONDS.sleep(time.toNanos());

        private Builder(Settlement settlement, PayoutGateway gateway) {
            this.settlement = settlement;
            this.gateway = gateway;
        }

        /** The most gateway calls that this dispatcher starts in a second, from 1 to 1,000,000. By default, no limit. */
        public Builder maxCallsPerSecond(int calls) {
            Require.between(1, 1_000_000, calls, "the calls per second");
            this.interval = Duration.ofNanos((TimeUnit.SECONDS.toNanos(1) + calls - 1) / calls);
            return this;
        }

        /** The least time between attempts at one payout. Keep it above the gateway's time-out. By default, 5 minutes. */
        public Builder retryAfter(Duration retryAfter) {
            if (Require.present(retryAfter, "retryAfter").toMillis() < 1) {
                throw new IllegalArgumentException("retryAfter must be at least a millisecond, was " + retryAfter);
            }
            this.retryAfter = retryAfter;
            return this;
        }

        /** By default, the system clock. */
        public Builder clock(InstantSource clock) {
            this.clock = Require.present(clock, "clock");
            return this;
        }

        /** How to wait for the rate limit. By default, the thread sleeps. */
        public Builder sleeper(Sleeper sleeper) {
            this.sleeper = Require.present(sleeper, "sleeper");
            return this;
        }

        public PayoutDispatcher build() {
            return new PayoutDispatcher(this);
        }
    }
}
