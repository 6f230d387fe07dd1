package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.internal.Sql;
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
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.StoreReader;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One transaction's view of the tables. */
final class Reading implements StoreReader {
    private final Access access;
    private final SellerRows sellers;
    private final ItemRows items;
    private final QueueRows queue;
    private final TickRows ticks;
    private final PayoutRows payouts;

    Reading(Sql sql, Access access) {
        this.access = access;
        this.sellers = new SellerRows(sql, access);
        this.items = new ItemRows(sql);
        this.queue = new QueueRows(sql, sellers);
        this.ticks = new TickRows(sql);
        this.payouts = new PayoutRows(sql, access);
    }

    void write(Changes changes) {
        sellers.write(changes.sellers());
        items.writeOrders(changes.orders());
        items.insert(changes.postings());
        for (TickReport tick : changes.ticks()) {
            queue.settle(changes.settled(), ticks.insert(tick));
        }
        if (access == Access.TICK) {
            payouts.insert(changes.payouts());
        } else {
            changes.payouts().forEach(payouts::update);
        }
    }

    @Override
    public Map<Item.Id, Item> items(Collection<Item.Id> ids) {
        return items.find(ids);
    }

    @Override
    public Map<OrderTotals.Key, OrderTotals> orders(Set<OrderTotals.Key> keys) {
        return items.orders(keys);
    }

    @Override
    public Map<String, SellerRecord> sellers(Set<String> ids) {
        return sellers.find(ids);
    }

    @Override
    public List<SellerRecord> sellersToReview() {
        return sellers.toReview();
    }

    @Override
    public List<WaitingSeller> waiting(LocalDate date) {
        return queue.waiting(date);
    }

    @Override
    public Map<String, Integer> oldest(LocalDate date, int count) {
        return queue.oldest(date, count);
    }

    @Override
    public List<Entry> firstDue(LocalDate date, List<Grant> grants) {
        return queue.firstDue(date, grants);
    }

    @Override
    public Optional<TickReport> tick(TickId id) {
        return ticks.find(id);
    }

    @Override
    public List<StatementLine> linesOf(String sellerId, LocalDate from, LocalDate to) {
        return ticks.linesOf(sellerId, from, to);
    }

    @Override
    public Optional<Payout> payout(String key) {
        return payouts.find(key);
    }

    @Override
    public Optional<Payout> nextToDispatch(Instant now) {
        return payouts.nextToDispatch(now);
    }

    @Override
    public List<Payout> payoutsOf(String sellerId) {
        return payouts.of(sellerId);
    }

    @Override
    public List<Payout> payoutsIn(PayoutStatus status) {
        return payouts.in(status);
    }
}
