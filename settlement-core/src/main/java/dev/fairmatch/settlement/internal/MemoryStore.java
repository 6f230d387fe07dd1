package dev.fairmatch.settlement.internal;

import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Payout;
import dev.fairmatch.settlement.PayoutStatus;
import dev.fairmatch.settlement.StatementLine;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.Changes;
import dev.fairmatch.settlement.store.Entry;
import dev.fairmatch.settlement.store.OrderTotals;
import dev.fairmatch.settlement.store.Posting;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.SettlementStore;
import dev.fairmatch.settlement.store.StoreReader;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The store in memory. Transactions take turns under one lock. */
public final class MemoryStore implements SettlementStore {
    private final ReentrantLock lock = new ReentrantLock();
    private final boolean remembers;
    private final ToLongFunction<Item> ids;
    private final MemoryQueues queues = new MemoryQueues();
    private final Set<String> toReview = new HashSet<>();
    private final Map<OrderTotals.Key, OrderTotals> orders = new HashMap<>();
    private final Map<Item.Id, Item> items = new HashMap<>();
    private final Map<TickId, TickReport> ticks = new HashMap<>();
    private final Map<String, List<StatementLine>> linesBySeller = new HashMap<>();
    private final Map<String, Payout> payouts = new HashMap<>();
    private final Map<String, List<String>> payoutKeysBySeller = new HashMap<>();
    private final NavigableSet<Payout> toDispatch =
            new TreeSet<>(Comparator.comparing(Payout::notBefore).thenComparing(Payout::key));

    private MemoryStore(boolean remembers, ToLongFunction<Item> ids) {
        this.remembers = remembers;
        this.ids = ids;
    }

    public static SettlementStore remembering() {
        AtomicLong lastId = new AtomicLong();
        return new MemoryStore(true, item -> lastId.incrementAndGet());
    }

    /** For a replay, which repeats nothing, sends nothing and knows each item's id: keeps no items, ticks or payouts. */
    public static SettlementStore forgetful(ToLongFunction<Item> ids) {
        return new MemoryStore(false, ids);
    }

    @Override
    public <T> T transact(Access access, BiFunction<StoreReader, Changes, T> work) {
        if (lock.isHeldByCurrentThread()) {
            throw new IllegalStateException("a policy or other callback must not use the settlement that called it");
        }
        lock.lock();
        try {
            Changes changes = new Changes();
            T result = work.apply(new Reading(), changes);
            commit(changes);
            return result;
        } finally {
            lock.unlock();
        }
    }

    private void commit(Changes changes) {
        for (SellerRecord seller : changes.sellers()) {
            queues.put(seller);
            if (seller.needsReview()) {
                toReview.add(seller.id());
            } else if (!toReview.isEmpty()) {
                toReview.remove(seller.id());
            }
        }
        queues.settle(changes.settled());
        for (Posting posting : changes.postings()) {
            Item item = posting.item();
            queues.add(new Entry(
                    ids.applyAsLong(item),
                    item.sellerId(),
                    item.kind(),
                    item.amount().currency(),
                    item.amount().minorUnits(),
                    posting.feeMinorUnits(),
                    posting.due()));
        }
        changes.orders().forEach(order -> orders.put(order.key(), order));
        if (remembers) {
            changes.postings().forEach(posting -> items.put(posting.item().id(), posting.item()));
            changes.ticks().forEach(this::put);
            changes.payouts().forEach(this::put);
        }
    }

    private void put(TickReport tick) {
        ticks.put(tick.id(), tick);
        tick.lines()
                .forEach(line -> linesBySeller
                        .computeIfAbsent(line.sellerId(), id -> new ArrayList<>())
                        .add(new StatementLine(tick.id(), line)));
    }

    private void put(Payout payout) {
        Payout before = payouts.put(payout.key(), payout);
        if (before == null) {
            payoutKeysBySeller
                    .computeIfAbsent(payout.sellerId(), id -> new ArrayList<>())
                    .add(payout.key());
        } else {
            toDispatch.remove(before);
        }
        if (payout.status().awaitsDispatch()) {
            toDispatch.add(payout);
        }
    }

    private static <K, V> Map<K, V> lookUp(Collection<K> keys, Function<K, @Nullable V> source) {
        Map<K, V> found = new HashMap<>();
        for (K key : keys) {
            V value = source.apply(key);
            if (value != null) {
                found.put(key, value);
            }
        }
        return found;
    }

    private final class Reading implements StoreReader {
        @Override
        public Map<Item.Id, Item> items(Collection<Item.Id> ids) {
            return lookUp(ids, items::get);
        }

        @Override
        public Map<OrderTotals.Key, OrderTotals> orders(Set<OrderTotals.Key> keys) {
            return lookUp(keys, orders::get);
        }

        @Override
        public Map<String, SellerRecord> sellers(Set<String> ids) {
            return lookUp(ids, queues::seller);
        }

        @Override
        public List<SellerRecord> sellersToReview() {
            return List.copyOf(sellers(toReview).values());
        }

        @Override
        public List<WaitingSeller> waiting(LocalDate date) {
            return queues.waiting(date);
        }

        @Override
        public Map<String, Integer> oldest(LocalDate date, int count) {
            return queues.oldest(date, count);
        }

        @Override
        public List<Entry> firstDue(LocalDate date, List<Grant> grants) {
            return queues.firstDue(date, grants);
        }

        @Override
        public Optional<TickReport> tick(TickId id) {
            return Optional.ofNullable(ticks.get(id));
        }

        @Override
        public List<StatementLine> linesOf(String sellerId, LocalDate from, LocalDate to) {
            return linesBySeller.getOrDefault(sellerId, List.of()).stream()
                    .filter(line -> !line.tick().date().isBefore(from)
                            && !line.tick().date().isAfter(to))
                    .toList();
        }

        @Override
        public Optional<Payout> payout(String key) {
            return Optional.ofNullable(payouts.get(key));
        }

        @Override
        public Optional<Payout> nextToDispatch(Instant now) {
            return toDispatch.isEmpty() || toDispatch.first().notBefore().isAfter(now)
                    ? Optional.empty()
                    : Optional.of(toDispatch.first());
        }

        @Override
        public List<Payout> payoutsOf(String sellerId) {
            return payoutKeysBySeller.getOrDefault(sellerId, List.of()).stream()
                    .map(key -> payout(key).orElseThrow())
                    .toList();
        }

        @Override
        public List<Payout> payoutsIn(PayoutStatus status) {
            return payouts.values().stream()
                    .filter(payout -> payout.status() == status)
                    .sorted(Comparator.comparing(Payout::key))
                    .toList();
        }
    }
}
