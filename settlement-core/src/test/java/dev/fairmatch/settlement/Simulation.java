package dev.fairmatch.settlement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.Changes;
import dev.fairmatch.settlement.store.SettlementStore;
import dev.fairmatch.settlement.store.StoreReader;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Random sales, refunds, holds, crashes, restarts and gateway faults, checked at every tick against plain books. */
final class Simulation {
    private static final List<Currency> CURRENCIES = List.of(Books.KRW, Currency.getInstance("USD"));

    private final Random random;
    private final SettlementStore store;
    private final FairnessPolicy policy;
    private final Capacity capacity;
    private final FakeProvider provider;
    private final Map<String, ReferenceBooks> books = new TreeMap<>();
    private final List<Item> recorded = new ArrayList<>();
    /** For each waiting seller, the ticks left of the bound that held when they began to wait. */
    private final Map<String, Long> ticksLeft = new HashMap<>();

    private Instant now = Books.DAY.atStartOfDay(ZoneOffset.UTC).toInstant();
    private int ticks;
    private boolean crashing = true;

    private static final class Crash extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    Simulation(SettlementStore store, FairnessPolicy policy, long seed) {
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.store = store;
        this.policy = policy;
        this.capacity = new Capacity(1 + random.nextInt(3), 1 + random.nextInt(4));
        this.provider = new FakeProvider(random, () -> now);
        for (int seller = 2 + random.nextInt(14); seller > 0; seller--) {
            books.put("seller " + seller, new ReferenceBooks());
        }
    }

    void run() throws InterruptedException {
        for (int step = 0; step < 600; step++) {
            switch (random.nextInt(12)) {
                case 0, 1 -> tick();
                case 2 -> dispatch();
                case 3 -> deliverNotice();
                case 4 -> changeTerms();
                case 5 -> now = now.plusSeconds(random.nextInt(20 * 3600));
                default -> record();
            }
        }
        drain();
        assertThat(provider.paidTwice).isEmpty();
        assertThat(provider.transfers).isNotEmpty();
        books.forEach((seller, reference) -> CURRENCIES.forEach(currency -> {
            assertThat(paidOut(seller, currency)).isEqualTo(provider.paidTo(seller, currency));
            assertThat(reference.payable(currency, paidOut(seller, currency))).isZero();
        }));
    }

    private void record() {
        if (!recorded.isEmpty() && random.nextInt(8) == 0) {
            Item again = anyOf(recorded);
            boolean isNew = retrying(settlement -> settlement.record(again));
            assertThat(isNew).isFalse();
            return;
        }
        Item item = newItem("k" + recorded.size());
        retrying(settlement -> settlement.record(item));
        recorded.add(item);
        books.get(item.sellerId()).record(item);
    }

    private Item newItem(String key) {
        LocalDate date = today().plusDays(random.nextInt(5) - 3);
        List<Item> sales =
                recorded.stream().filter(item -> item.kind() == ItemKind.SALE).toList();
        if (!sales.isEmpty() && random.nextInt(4) == 0) {
            Item sale = anyOf(sales);
            return Item.refund(
                            key,
                            sale.sellerId(),
                            new Money(random.nextInt(6000), sale.amount().currency()),
                            date)
                    .withOrder(sale.order());
        }
        String seller = random.nextBoolean() ? "seller 1" : anySeller();
        Money amount = new Money(1 + random.nextInt(10_000), anyOf(CURRENCIES));
        return random.nextInt(8) == 0
                ? Item.adjustment(key, seller, amount.minus(new Money(5000, amount.currency())), date)
                : Item.sale(key, seller, amount, date).withOrder("order of " + key);
    }

    private void changeTerms() {
        String seller = anySeller();
        setTerms(
                seller,
                SellerTerms.STANDARD
                        .withStatus(random.nextInt(3) == 0 ? SellerStatus.HELD : SellerStatus.ACTIVE)
                        .withDelayDays(random.nextInt(3))
                        .withMinimumPayout(Books.won(1 + random.nextInt(2) * 4000L)));
    }

    private void setTerms(String seller, SellerTerms terms) {
        retrying(settlement -> {
            settlement.updateTerms(seller, old -> terms);
            return terms;
        });
        books.get(seller).terms = terms;
    }

    private void tick() {
        TickId id = new TickId(today(), ticks++);
        Map<List<Object>, Long> paidBefore = new HashMap<>();
        books.keySet()
                .forEach(seller -> CURRENCIES.forEach(
                        currency -> paidBefore.put(List.of(seller, currency), paidOut(seller, currency))));
        List<String> waiting = books.keySet().stream()
                .filter(seller -> !books.get(seller).due(today()).isEmpty())
                .toList();

        TickReport report = retrying(settlement -> settlement.tick(id));

        TickReport repeated = retrying(settlement -> settlement.tick(id));
        assertThat(repeated).isEqualTo(report);
        assertThat(report.used())
                .isLessThanOrEqualTo(capacity.items())
                .isEqualTo(report.lines().stream().mapToInt(TickLine::items).sum());
        books.forEach((seller, reference) -> {
            List<TickLine> lines = report.lines().stream()
                    .filter(line -> line.sellerId().equals(seller))
                    .toList();
            List<ReferenceBooks.Line> settled = reference.settle(
                    today(), lines.stream().mapToInt(TickLine::items).sum());
            assertThat(lines)
                    .isEqualTo(CURRENCIES.stream()
                            .flatMap(currency ->
                                    expectedLine(seller, currency, settled, paidBefore.get(List.of(seller, currency)))
                                            .stream())
                            .toList());
            checkWait(seller, waiting, !settled.isEmpty());
            checkStatements(seller);
        });
    }

    private Optional<TickLine> expectedLine(
            String seller, Currency currency, List<ReferenceBooks.Line> settled, long paidBefore) {
        ReferenceBooks reference = books.get(seller);
        List<ReferenceBooks.Line> lines = ReferenceBooks.in(currency, settled).toList();
        Function<ItemKind, Money> total = kind -> new Money(
                ReferenceBooks.sum(lines, kind, line -> line.item().amount().minorUnits()), currency);
        long payout = reference.payable(currency, paidBefore);
        return lines.isEmpty() && payout == 0
                ? Optional.empty()
                : Optional.of(new TickLine(
                        seller,
                        lines.size(),
                        total.apply(ItemKind.SALE),
                        total.apply(ItemKind.REFUND),
                        total.apply(ItemKind.ADJUSTMENT),
                        new Money(
                                lines.stream()
                                        .mapToLong(ReferenceBooks.Line::fee)
                                        .sum(),
                                currency),
                        new Money(payout, currency),
                        new Money(reference.earned(currency) - paidBefore - payout, currency)));
    }

    private void checkWait(String seller, List<String> waiting, boolean served) {
        if (served) {
            ticksLeft.remove(seller);
        } else if (waiting.contains(seller) && !policy.name().equals("id")) {
            long perTick = policy.name().equals("fair-share") ? capacity.items() : capacity.maxPages();
            long left = ticksLeft.getOrDefault(seller, (waiting.size() + perTick - 1) / perTick) - 1;
            assertThat(left).as("ticks left for " + seller).isPositive();
            ticksLeft.put(seller, left);
        }
    }

    private void checkStatements(String seller) {
        for (Statement statement : steady().explain(seller, today()).statements()) {
            Currency currency = statement.balance().currency();
            assertThat(statement.payouts().minorUnits()).isEqualTo(paidOut(seller, currency));
            assertThat(statement
                            .sales()
                            .minus(statement.refunds())
                            .minus(statement.fees())
                            .plus(statement.adjustments()))
                    .isEqualTo(statement.payouts().plus(statement.balance()))
                    .isEqualTo(new Money(books.get(seller).earned(currency), currency));
        }
    }

    private void dispatch() throws InterruptedException {
        Set<String> before = Set.copyOf(provider.transfers.keySet());
        try {
            PayoutDispatcher.builder(restarted(), provider)
                    .clock(() -> now)
                    .build()
                    .dispatch();
        } catch (Crash e) {
            // The next dispatch picks up where this one died.
        }
        provider.transfers.forEach((key, payout) -> assertThat(before.contains(key)
                        || books.get(payout.sellerId()).terms.status() == SellerStatus.ACTIVE)
                .isTrue());
    }

    /** Notices stay in the list, so they come late, out of order and more than once. */
    private void deliverNotice() {
        if (!provider.notices.isEmpty()) {
            FakeProvider.Notice notice = anyOf(provider.notices);
            retrying(settlement -> settlement.reportOutcome(notice.key(), notice.outcome()));
            if (random.nextInt(5) == 0) {
                provider.fail(notice.key());
            }
        }
    }

    private void drain() throws InterruptedException {
        crashing = false;
        provider.faulty = false;
        books.keySet().forEach(seller -> setTerms(seller, SellerTerms.STANDARD));
        provider.notices.forEach(notice -> steady().reportOutcome(notice.key(), notice.outcome()));
        steady().payoutsIn(PayoutStatus.NEEDS_OPERATOR)
                .forEach(payout -> steady().reportOutcome(payout.key(), provider.truthAbout(payout.key())));
        now = now.plus(Duration.ofDays(5));
        dispatch();
        do {
            tick();
        } while (books.values().stream().anyMatch(reference -> !reference.waiting.isEmpty()));
        dispatch();
    }

    private long paidOut(String seller, Currency currency) {
        return steady().payoutsOf(seller).stream()
                .filter(payout -> payout.amount().currency().equals(currency)
                        && !payout.status().isFailed())
                .mapToLong(payout -> payout.amount().minorUnits())
                .sum();
    }

    private <T> T retrying(Function<Settlement, T> call) {
        while (true) {
            try {
                return call.apply(restarted());
            } catch (Crash e) {
                // A host cannot tell whether the call committed, so it calls again.
            }
        }
    }

    /** A new process on the same store, which may die just before a commit or just after one. */
    private Settlement restarted() {
        return on(new SettlementStore() {
            @Override
            public <T> T transact(Access access, BiFunction<StoreReader, Changes, T> work) {
                return crashSometimes(
                        store.transact(access, (reader, changes) -> crashSometimes(work.apply(reader, changes))));
            }
        });
    }

    private <T> T crashSometimes(T result) {
        if (crashing && random.nextInt(15) == 0) {
            throw new Crash();
        }
        return result;
    }

    private Settlement steady() {
        return on(store);
    }

    private Settlement on(SettlementStore where) {
        return Settlement.builder(where, capacity)
                .policy(policy)
                .feePercent(new BigDecimal("1.5"))
                .build();
    }

    private LocalDate today() {
        return LocalDate.ofInstant(now, ZoneOffset.UTC);
    }

    private String anySeller() {
        return anyOf(List.copyOf(books.keySet()));
    }

    private <T> T anyOf(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
