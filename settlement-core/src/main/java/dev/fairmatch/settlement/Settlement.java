package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.Account;
import dev.fairmatch.settlement.store.Changes;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.SettlementStore;
import dev.fairmatch.settlement.store.StoreReader;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Records sellers' items, and settles them tick by tick within a fixed capacity. Immutable and thread-safe: all state is
 * in the store, and each method is one transaction, which changes nothing if it throws.
 *
 * <ol>
 *   <li><b>Once.</b> Each item is settled exactly once.
 *   <li><b>Balanced.</b> Every {@link Statement} adds up exactly. Overflow is an error, and currencies never mix.
 *   <li><b>Never overpaid.</b> A payout allows for every refund and negative adjustment recorded so far.
 *   <li><b>Bounded wait.</b> See each {@link FairnessPolicy}.
 *   <li><b>Atomic.</b> A tick happens whole or not at all, and repeating it changes nothing.
 *   <li><b>Paid once.</b> See {@link PayoutDispatcher}.
 *   <li><b>Explained.</b> See {@link #explain}.
 * </ol>
 */
public final class Settlement {
    private static final Logger LOG = LoggerFactory.getLogger(Settlement.class);

    private final SettlementStore store;
    private final Capacity capacity;
    private final FairnessPolicy policy;
    private final SellerTerms startingTerms;
    private final Recording recording;
    private final PayoutRules payoutRules;
    private final SettlementListener listener;

    private Settlement(
            SettlementStore store,
            Capacity capacity,
            FairnessPolicy policy,
            SellerTerms startingTerms,
            Recording recording,
            PayoutRules payoutRules,
            SettlementListener listener) {
        this.listener = listener;
        this.store = store;
        this.capacity = capacity;
        this.policy = policy;
        this.startingTerms = startingTerms;
        this.recording = recording;
        this.payoutRules = payoutRules;
    }

    /** The capacity has no default, since only the host knows what its systems can bear. */
    public static Builder builder(SettlementStore store, Capacity capacity) {
        return new Builder(Require.present(store, "store"), Require.present(capacity, "capacity"));
    }

    /** The same settings on another store, such as one that joins a transaction of the host's. */
    public Settlement on(SettlementStore store) {
        return new Settlement(
                Require.present(store, "store"), capacity, policy, startingTerms, recording, payoutRules, listener);
    }

    /**
     * Records an item, and fixes its fee and due date.
     *
     * @return false if it was recorded before, in which case nothing changes
     * @throws ConflictException if its kind and key were recorded with other content
     * @throws IllegalArgumentException if the seller's totals would overflow
     */
    public boolean record(Item item) {
        return recordAll(List.of(Require.present(item, "item"))) == 1;
    }

    /** Records items in this order, all or none, and returns how many were new. Fails as {@link #record} does. */
    public int recordAll(Collection<Item> items) {
        List<Item> batch = List.copyOf(items);
        return store.transact(Access.RECORD, (reader, changes) -> recording.record(batch, reader, changes));
    }

    /**
     * Loads what a seller was owed, or owed, before the host moved in. It takes no capacity, and the next tick pays it.
     *
     * @throws ConflictException if the seller has another opening balance in this currency
     */
    public void openBalance(String sellerId, Money opening) {
        Require.present(opening, "opening");
        updateSeller(sellerId, seller -> {
            Account account = seller.account(opening.currency());
            if (account.isOpened() && account.opening() != opening.minorUnits()) {
                throw new ConflictException("seller " + sellerId + " opened with " + account.money(account.opening())
                        + ", so cannot open with " + opening);
            }
            try {
                return account.isOpened()
                        ? seller
                        : seller.with(account.opened(opening.minorUnits())).withReview(true);
            } catch (ArithmeticException e) {
                throw new IllegalArgumentException(
                        "opening with " + opening + " would overflow the totals of seller " + sellerId, e);
            }
        });
    }

    /** Changes a seller's terms, such as by {@code terms -> terms.withWeight(2)}. The function must be pure. */
    public void updateTerms(String sellerId, UnaryOperator<SellerTerms> change) {
        updateSeller(
                sellerId,
                seller -> seller.with(Require.present(change.apply(seller.terms()), "terms"))
                        .withReview(true));
    }

    /** Stops payouts to a seller, including those made but not yet sent. Their items are still settled. */
    public void hold(String sellerId) {
        updateTerms(sellerId, terms -> terms.withStatus(SellerStatus.HELD));
    }

    /** Ends a hold. The next tick pays what has built up. */
    public void release(String sellerId) {
        updateTerms(sellerId, terms -> terms.withStatus(SellerStatus.ACTIVE));
    }

    /** Runs tick 0 of a date. */
    public TickReport tick(LocalDate date) {
        return tick(new TickId(date, 0));
    }

    /**
     * Settles items that are due by the tick's date, each seller's in the order of their recording, and makes payouts for
     * a {@link PayoutDispatcher} to send. A tick that has already run changes nothing, and returns the same report.
     *
     * @throws PolicyException if the policy throws or gives an impossible answer
     */
    public TickReport tick(TickId id) {
        Require.present(id, "id");
        try {
            TickReport report = store.transact(
                    Access.TICK,
                    (reader, changes) -> reader.tick(id)
                            .orElseGet(() -> new Tick(id, payoutRules, changes).run(reader, capacity, policy)));
            tell(() -> listener.onTick(report));
            return report;
        } catch (RuntimeException e) {
            tell(() -> listener.onTickFailed(id, e));
            throw e;
        }
    }

    /** What a tick did, if it has run. */
    public Optional<TickReport> reportOf(TickId id) {
        Require.present(id, "id");
        return store.transact(Access.READ, (reader, changes) -> reader.tick(id));
    }

    /**
     * Takes a provider's notice, or an operator's decision. Late and repeated ones move no money: a payout that fails is
     * owed again, once, and stays failed.
     *
     * @return the payout as it now stands
     * @throws IllegalArgumentException if no payout has this key
     */
    public Payout reportOutcome(String payoutKey, PayoutOutcome outcome) {
        Require.present(outcome, "outcome");
        return movePayout(Require.present(payoutKey, "payoutKey"), status -> status.after(outcome));
    }

    /** A seller's payouts, in the order of their making. */
    public List<Payout> payoutsOf(String sellerId) {
        Require.text(sellerId, "sellerId");
        return store.transact(Access.READ, (reader, changes) -> reader.payoutsOf(sellerId));
    }

    /** The payouts in one status, such as {@link PayoutStatus#NEEDS_OPERATOR}, by key. */
    public List<Payout> payoutsIn(PayoutStatus status) {
        Require.present(status, "status");
        return store.transact(Access.READ, (reader, changes) -> reader.payoutsIn(status));
    }

    /** How a seller's money stands, by currency code. */
    public List<Statement> statementsOf(String sellerId) {
        Require.text(sellerId, "sellerId");
        return store.transact(
                Access.READ, (reader, changes) -> statements(Sellers.existingOrNew(reader, sellerId, startingTerms)));
    }

    /** What the ticks dated {@code from} to {@code to}, inclusive, did to a seller's money, in the order in which they ran. */
    public List<StatementLine> linesOf(String sellerId, LocalDate from, LocalDate to) {
        Require.text(sellerId, "sellerId");
        Require.date(from, "from");
        Require.date(to, "to");
        return store.transact(Access.READ, (reader, changes) -> reader.linesOf(sellerId, from, to));
    }

    /** Every seller's due items, in turn order. */
    public List<Backlog> backlogs(LocalDate date) {
        Require.date(date, "date");
        return store.transact(Access.READ, (reader, changes) -> new TurnOrder(reader, date, capacity).backlogs());
    }

    /**
     * Says what a seller has waiting, and how their money stands. It reads every backlog.
     *
     * @param date that of the next tick, which the forecast counts from
     */
    public SellerStanding explain(String sellerId, LocalDate date) {
        Require.text(sellerId, "sellerId");
        Require.date(date, "date");
        return store.transact(Access.READ, (reader, changes) -> {
            SellerRecord seller = Sellers.existingOrNew(reader, sellerId, startingTerms);
            Optional<SellerStanding.Queued> queue = new TurnOrder(reader, date, capacity).placeOf(sellerId, policy);
            return new SellerStanding(
                    sellerId,
                    seller.terms(),
                    seller.unsettledItems()
                            - queue.map(SellerStanding.Queued::items).orElse(0),
                    queue,
                    statements(seller));
        });
    }

    SettlementStore store() {
        return store;
    }

    Payout movePayout(String key, UnaryOperator<PayoutStatus> move) {
        Payout moved = store.transact(Access.AMEND, (reader, changes) -> {
            Payout before =
                    reader.payout(key).orElseThrow(() -> new IllegalArgumentException("no payout has the key " + key));
            return move(before, move.apply(before.status()), reader, changes);
        });
        if (moved.status() == PayoutStatus.CONTRADICTED) {
            LOG.error("Payout {} is said to be paid, but had failed and is owed again; an operator must check it", key);
        }
        tell(() -> listener.onPayout(moved));
        return moved;
    }

    private static void tell(Runnable news) {
        try {
            news.run();
        } catch (RuntimeException e) {
            LOG.warn("The settlement listener failed", e);
        }
    }

    static Payout move(Payout before, PayoutStatus status, StoreReader reader, Changes changes) {
        Payout after = before.with(status);
        changes.payouts().add(after);
        if (status.isFailed() && !before.status().isFailed()) {
            SellerRecord seller = Sellers.existing(reader, after.sellerId());
            changes.sellers()
                    .add(seller.with(seller.account(after.amount().currency())
                                    .paidOut(-after.amount().minorUnits()))
                            .withReview(true));
        }
        return after;
    }

    private List<Statement> statements(SellerRecord seller) {
        return seller.accounts().stream()
                .map(account -> payoutRules.statement(account, seller.terms()))
                .toList();
    }

    private void updateSeller(String sellerId, UnaryOperator<SellerRecord> change) {
        Require.text(sellerId, "sellerId");
        store.transact(
                Access.AMEND,
                (reader, changes) ->
                        changes.sellers().add(change.apply(Sellers.existingOrNew(reader, sellerId, startingTerms))));
    }

    /** Every option has a default, and a bad value is refused at once. Not thread-safe. */
    public static final class Builder {
        private final SettlementStore store;
        private final Capacity capacity;
        private final Map<Currency, Long> payoutSteps = new HashMap<>();
        private FairnessPolicy policy = FairnessPolicy.id();
        private BigDecimal feePercent = BigDecimal.ZERO;
        private SellerTerms startingTerms = SellerTerms.STANDARD;
        private String payoutKeyPrefix = "fairmatch";
        private SettlementListener listener = new SettlementListener() {};

        private Builder(SettlementStore store, Capacity capacity) {
            this.store = store;
            this.capacity = capacity;
        }

        /** By default {@link FairnessPolicy#id}, since any other changes when sellers are paid: a business decision. */
        public Builder policy(FairnessPolicy policy) {
            this.policy = Require.present(policy, "policy");
            return this;
        }

        /** Charged on each sale that carries no fee, rounded half up; 0 to 100, with up to six decimals. By default, 0. */
        public Builder feePercent(BigDecimal feePercent) {
            this.feePercent = Require.percent(feePercent);
            return this;
        }

        /** The terms that a seller gets when first seen. By default, {@link SellerTerms#STANDARD}. */
        public Builder startingTerms(SellerTerms terms) {
            this.startingTerms = Require.present(terms, "terms");
            return this;
        }

        /** Makes payouts in this currency multiples of this amount, as some providers demand. The rest stays owed. */
        public Builder payoutStep(Money step) {
            if (Require.present(step, "step").minorUnits() < 1) {
                throw new IllegalArgumentException("a payout step must be above zero, was " + step);
            }
            payoutSteps.put(step.currency(), step.minorUnits());
            return this;
        }

        /**
         * Begins every payout's key: 1 to 64 letters, digits, hyphens or underscores. Stores that share one account at a
         * provider must differ in it. By default, {@code fairmatch}.
         */
        public Builder payoutKeyPrefix(String prefix) {
            if (!Require.present(prefix, "prefix").matches("[\\w-]{1,64}")) {
                throw new IllegalArgumentException(
                        "a key prefix must be 1 to 64 letters, digits, hyphens or underscores, was '" + prefix + "'");
            }
            this.payoutKeyPrefix = prefix;
            return this;
        }

        /** By default, nobody listens. */
        public Builder listener(SettlementListener listener) {
            this.listener = Require.present(listener, "listener");
            return this;
        }

        public Settlement build() {
            return new Settlement(
                    store,
                    capacity,
                    policy,
                    startingTerms,
                    new Recording(feePercent.movePointLeft(2), startingTerms),
                    new PayoutRules(payoutKeyPrefix, Map.copyOf(payoutSteps)),
                    listener);
        }
    }
}
