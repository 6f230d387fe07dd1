package dev.fairmatch.settlement;

import dev.fairmatch.settlement.store.Account;
import dev.fairmatch.settlement.store.Changes;
import dev.fairmatch.settlement.store.OrderTotals;
import dev.fairmatch.settlement.store.Posting;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.StoreReader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Turns a batch of items into postings: drops repeats, fixes each fee and due date, and reserves for debits. */
final class Recording {
    private final BigDecimal feeRate;
    private final SellerTerms startingTerms;

    Recording(BigDecimal feeRate, SellerTerms startingTerms) {
        this.feeRate = feeRate;
        this.startingTerms = startingTerms;
    }

    /** Returns how many of the items were new. */
    int record(List<Item> batch, StoreReader reader, Changes changes) {
        // Sellers come first, so that a store that locks them then finds what a rival has just recorded for them.
        Map<String, SellerRecord> known =
                reader.sellers(batch.stream().map(Item::sellerId).collect(Collectors.toSet()));
        List<Item> items = unseen(batch, reader);
        Map<String, SellerRecord> sellers = new LinkedHashMap<>();
        items.forEach(item -> sellers.computeIfAbsent(
                item.sellerId(),
                id -> known.containsKey(id) ? known.get(id) : SellerRecord.starting(id, startingTerms)));
        Map<OrderTotals.Key, OrderTotals> orders = new HashMap<>(reader.orders(items.stream()
                .flatMap(item -> OrderTotals.Key.of(item).stream())
                .collect(Collectors.toSet())));
        Posting[] postings = new Posting[items.size()];
        // Refunds go last, so that one finds its order wherever in the batch the sale stands.
        for (boolean refunds : new boolean[] {false, true}) {
            for (int i = 0; i < postings.length; i++) {
                if ((items.get(i).kind() == ItemKind.REFUND) == refunds) {
                    postings[i] = post(items.get(i), sellers, orders);
                }
            }
        }
        Collections.addAll(changes.postings(), postings);
        changes.sellers().addAll(sellers.values());
        changes.orders().addAll(orders.values());
        return postings.length;
    }

    private static List<Item> unseen(List<Item> batch, StoreReader reader) {
        Map<Item.Id, Item> known =
                new HashMap<>(reader.items(batch.stream().map(Item::id).toList()));
        List<Item> unseen = new ArrayList<>();
        for (Item item : batch) {
            Item earlier = known.putIfAbsent(item.id(), item);
            if (earlier == null) {
                unseen.add(item);
            } else if (!earlier.equals(item)) {
                throw new ConflictException(item.id() + " is already " + earlier + ", so it cannot be " + item);
            }
        }
        return unseen;
    }

    private Posting post(Item item, Map<String, SellerRecord> sellers, Map<OrderTotals.Key, OrderTotals> orders) {
        SellerRecord seller = Objects.requireNonNull(sellers.get(item.sellerId()));
        try {
            long fee = item.kind() == ItemKind.REFUND ? -feeReturned(item, orders) : feeCharged(item, orders);
            Account account = seller.account(item.amount().currency())
                    .recorded(item.kind(), item.amount().minorUnits(), fee);
            sellers.put(seller.id(), seller.with(account));
            return new Posting(item, fee, item.date().plusDays(seller.terms().delayDays()));
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException(
                    item.id() + " would overflow the " + item.amount().currency() + " totals of seller " + seller.id(),
                    e);
        }
    }

    private long feeCharged(Item item, Map<OrderTotals.Key, OrderTotals> orders) {
        Money own = item.fee();
        if (item.kind() == ItemKind.ADJUSTMENT) {
            return own == null ? 0 : own.minorUnits();
        }
        long amount = item.amount().minorUnits();
        long fee = own != null
                ? own.minorUnits()
                : feeRate.multiply(BigDecimal.valueOf(amount))
                        .setScale(0, RoundingMode.HALF_UP)
                        .longValueExact();
        OrderTotals.Key.of(item)
                .ifPresent(key -> orders.put(
                        key,
                        orders.getOrDefault(key, new OrderTotals(key, 0, 0, 0, 0))
                                .afterSale(amount, fee)));
        return fee;
    }

    private static long feeReturned(Item refund, Map<OrderTotals.Key, OrderTotals> orders) {
        Money own = refund.fee();
        OrderTotals order = OrderTotals.Key.of(refund).map(orders::get).orElse(null);
        if (order == null) {
            return own == null ? 0 : own.minorUnits();
        }
        long amount = refund.amount().minorUnits();
        long wanted = own != null
                ? own.minorUnits()
                : proportion(order, Math.addExact(order.refunded(), amount)) - order.feeReturned();
        long fee = Math.max(0, Math.min(wanted, order.feeCharged() - order.feeReturned()));
        orders.put(order.key(), order.afterRefund(amount, fee));
        return fee;
    }

    /** The fee on all that has been refunded so far. Rounding this, and not each refund's part, lets no error build up. */
    private static long proportion(OrderTotals order, long refunded) {
        if (refunded >= order.sold()) {
            return order.feeCharged();
        }
        return BigDecimal.valueOf(order.feeCharged())
                .multiply(BigDecimal.valueOf(refunded))
                .divide(BigDecimal.valueOf(order.sold()), 0, RoundingMode.HALF_UP)
                .longValueExact();
    }
}
