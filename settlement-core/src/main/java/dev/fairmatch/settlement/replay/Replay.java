package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.Backlog;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.settlement.TickView;
import dev.fairmatch.settlement.internal.MemoryStore;
import dev.fairmatch.settlement.internal.Require;
import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.Changes;
import dev.fairmatch.settlement.store.SettlementStore;
import dev.fairmatch.settlement.store.StoreReader;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Runs a history through a real {@link Settlement}, with one tick a day from its first date until nothing waits. Each
 * item is recorded on its own date, ahead of that day's tick. Immutable and thread-safe.
 */
public final class Replay {
    private static final int MAX_TICKS = 100_000;
    private static final int BATCH_ITEMS = 1000;

    private final History history;
    private final Capacity capacity;
    private final BigDecimal feePercent;
    private final Map<String, Double> weights;

    private Replay(History history, Capacity capacity, BigDecimal feePercent, Map<String, Double> weights) {
        this.history = Require.present(history, "history");
        this.capacity = Require.present(capacity, "capacity");
        this.feePercent = feePercent;
        this.weights = weights;
    }

    /** With no fee, and equal weights. */
    public static Replay of(History history, Capacity capacity) {
        return new Replay(history, capacity, BigDecimal.ZERO, Map.of());
    }

    /** See {@link Settlement.Builder#feePercent}. */
    public Replay withFeePercent(BigDecimal feePercent) {
        return new Replay(history, capacity, Require.percent(feePercent), weights);
    }

    /** Sellers who are not named have weight 1. */
    public Replay withWeights(Map<String, Double> weights) {
        weights.values().forEach(Require::weight);
        return new Replay(history, capacity, feePercent, Map.copyOf(weights));
    }

    /** Replays under one policy. Throws {@link IllegalArgumentException} if that takes more than 100,000 ticks. */
    public ReplayResult run(FairnessPolicy policy) {
        return run(policy, report -> {});
    }

    /** The same, handing over each tick's report as it is made. */
    public ReplayResult run(FairnessPolicy policy, Consumer<TickReport> eachTick) {
        SortedSet<LocalDate> dates = history.dates();
        long historyDays = dates.isEmpty() ? 0 : ChronoUnit.DAYS.between(dates.first(), dates.last()) + 1;
        if (historyDays > MAX_TICKS) {
            throw new IllegalArgumentException("the items run from " + dates.first() + " to " + dates.last()
                    + ", which is more than " + MAX_TICKS + " days");
        }
        requireFewTicks(history.size() / capacity.items());
        Figures figures = new Figures(history);
        Observer observer = new Observer(Require.present(policy, "policy"), figures);
        Settlement settlement = Settlement.builder(observer, capacity)
                .policy(observer)
                .feePercent(feePercent)
                .build();
        weights.forEach((sellerId, weight) -> settlement.updateTerms(sellerId, terms -> terms.withWeight(weight)));

        long unsettled = history.size();
        for (int tick = 0; unsettled > 0; tick++) {
            requireFewTicks(tick + 1);
            LocalDate date = dates.first().plusDays(tick);
            record(settlement, date);
            TickReport report = settlement.tick(date);
            unsettled -= report.used();
            eachTick.accept(report);
        }
        return figures.result(policy.name());
    }

    /** In batches that stay in the cache. */
    private void record(Settlement settlement, LocalDate date) {
        List<Item> batch = new ArrayList<>();
        history.forEachOn(date, item -> {
            batch.add(item);
            if (batch.size() == BATCH_ITEMS) {
                settlement.recordAll(batch);
                batch.clear();
            }
        });
        settlement.recordAll(batch);
    }

    private static void requireFewTicks(long ticks) {
        if (ticks > MAX_TICKS) {
            throw new IllegalArgumentException(
                    "the replay needs more than " + MAX_TICKS + " daily ticks; raise the capacity");
        }
    }

    /** Stands in for both the policy and the store, and so sees what each tick found and what it settled. */
    private static final class Observer implements FairnessPolicy, SettlementStore {
        private final SettlementStore store = MemoryStore.forgetful(History::placeOf);
        private final FairnessPolicy policy;
        private final Figures figures;
        private List<Backlog> backlogs = List.of();

        Observer(FairnessPolicy policy, Figures figures) {
            this.policy = policy;
            this.figures = figures;
        }

        @Override
        public String name() {
            return policy.name();
        }

        @Override
        public List<Grant> allocate(TickView tick) {
            backlogs = tick.backlogs();
            return policy.allocate(tick);
        }

        @Override
        public <T> T transact(Access access, BiFunction<StoreReader, Changes, T> work) {
            return store.transact(access, (reader, changes) -> {
                T result = work.apply(reader, changes);
                changes.ticks().forEach(report -> figures.add(backlogs, report, changes.settled()));
                return result;
            });
        }
    }
}
