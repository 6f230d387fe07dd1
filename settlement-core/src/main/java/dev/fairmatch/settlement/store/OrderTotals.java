package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.Item;
import java.util.Currency;
import java.util.Optional;

/** What has been recorded for one order, in minor units. */
public record OrderTotals(Key key, long sold, long feeCharged, long refunded, long feeReturned) {
    /** An order is one seller's, in one currency. */
    public record Key(String sellerId, Currency currency, String order) {
        public static Optional<Key> of(Item item) {
            return Optional.ofNullable(item.order())
                    .map(order -> new Key(item.sellerId(), item.amount().currency(), order));
        }
    }

    public OrderTotals afterSale(long amount, long fee) {
        return new OrderTotals(key, Math.addExact(sold, amount), Math.addExact(feeCharged, fee), refunded, feeReturned);
    }

    public OrderTotals afterRefund(long amount, long fee) {
        return new OrderTotals(key, sold, feeCharged, Math.addExact(refunded, amount), Math.addExact(feeReturned, fee));
    }
}
