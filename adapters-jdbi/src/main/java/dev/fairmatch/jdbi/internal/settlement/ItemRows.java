package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.store.OrderTotals;
import dev.fairmatch.settlement.store.Posting;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Recorded items and their orders' totals. The caller holds the sellers' locks. */
final class ItemRows {
    private final Sql sql;

    ItemRows(Sql sql) {
        this.sql = sql;
    }

    Map<Item.Id, Item> find(Collection<Item.Id> ids) {
        Given<Item.Id> wanted =
                Given.rows(ids).text("kind", id -> id.kind().name()).text("key", Item.Id::key);
        Map<Item.Id, Item> items = new HashMap<>();
        sql.list("""
                SELECT kind, key, seller_id, currency, amount, day, order_key, own_fee
                FROM $given JOIN $schema.item USING (kind, key)
                """, wanted, ItemRows::item).forEach(item -> items.put(item.id(), item));
        return items;
    }

    void insert(List<Posting> postings) {
        sql.update(
                """
                WITH added AS (
                    INSERT INTO $schema.item (kind, key, seller_id, currency, amount, fee, own_fee, day, due, order_key)
                    SELECT * FROM $given
                    RETURNING id, amount, fee, due, seller_id, kind, currency
                ), queued AS (
                    INSERT INTO $schema.queue (id, amount, fee, due, seller_id, kind, currency) SELECT * FROM added
                )
                INSERT INTO $schema.due_count (due, seller_id, items)
                SELECT due, seller_id, count(*) FROM added GROUP BY due, seller_id
                ON CONFLICT (due, seller_id) DO UPDATE SET items = due_count.items + excluded.items
                """,
                Given.rows(postings)
                        .text("kind", posting -> posting.item().kind().name())
                        .text("key", posting -> posting.item().key())
                        .text("seller_id", posting -> posting.item().sellerId())
                        .text(
                                "currency",
                                posting -> posting.item().amount().currency().getCurrencyCode())
                        .bigint("amount", posting -> posting.item().amount().minorUnits())
                        .bigint("fee", Posting::feeMinorUnits)
                        .optional(
                                "own_fee",
                                "bigint",
                                posting -> Optional.ofNullable(posting.item().fee())
                                        .map(Money::minorUnits))
                        .date("day", posting -> posting.item().date())
                        .date("due", Posting::due)
                        .optional(
                                "order_key",
                                "text",
                                posting -> Optional.ofNullable(posting.item().order())));
    }

    Map<OrderTotals.Key, OrderTotals> orders(Set<OrderTotals.Key> keys) {
        return sql.list("""
                SELECT seller_id, currency, order_key, sold, fee_charged, refunded, fee_returned
                FROM $given JOIN $schema.order_totals USING (seller_id, currency, order_key)
                """, orderKeys(keys, key -> key), ItemRows::order).stream()
                .collect(Collectors.toMap(OrderTotals::key, order -> order));
    }

    void writeOrders(List<OrderTotals> orders) {
        sql.update(
                """
                INSERT INTO $schema.order_totals (seller_id, currency, order_key, sold, fee_charged, refunded, fee_returned)
                SELECT * FROM $given
                ON CONFLICT (order_key, seller_id, currency) DO UPDATE
                SET sold = excluded.sold, fee_charged = excluded.fee_charged, refunded = excluded.refunded,
                    fee_returned = excluded.fee_returned
                """,
                orderKeys(orders, OrderTotals::key)
                        .bigint("sold", OrderTotals::sold)
                        .bigint("fee_charged", OrderTotals::feeCharged)
                        .bigint("refunded", OrderTotals::refunded)
                        .bigint("fee_returned", OrderTotals::feeReturned));
    }

    private static <T> Given<T> orderKeys(Collection<T> rows, Function<T, OrderTotals.Key> key) {
        return Given.rows(rows)
                .text("seller_id", row -> key.apply(row).sellerId())
                .text("currency", row -> key.apply(row).currency().getCurrencyCode())
                .text("order_key", row -> key.apply(row).order());
    }

    private static Item item(ResultSet row) throws SQLException {
        Currency currency = Currency.getInstance(row.getString("currency"));
        Long ownFee = row.getObject("own_fee", Long.class);
        return new Item(
                ItemKind.valueOf(row.getString("kind")),
                row.getString("key"),
                row.getString("seller_id"),
                new Money(row.getLong("amount"), currency),
                Values.date(row, "day"),
                row.getString("order_key"),
                ownFee == null ? null : new Money(ownFee, currency));
    }

    private static OrderTotals order(ResultSet row) throws SQLException {
        return new OrderTotals(
                new OrderTotals.Key(
                        row.getString("seller_id"),
                        Currency.getInstance(row.getString("currency")),
                        row.getString("order_key")),
                row.getLong("sold"),
                row.getLong("fee_charged"),
                row.getLong("refunded"),
                row.getLong("fee_returned"));
    }
}
