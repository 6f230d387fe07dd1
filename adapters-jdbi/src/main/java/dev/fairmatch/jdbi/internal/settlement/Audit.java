package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.Discrepancy;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.settlement.PayoutStatus;
import java.util.List;
import java.util.stream.Stream;

/** Recomputes every account from the items and payouts. It shares no arithmetic with the core, which is its point. */
public final class Audit {
    private static final String DISCREPANCIES = """
            WITH entry AS (
                SELECT item.*, tick_id IS NOT NULL AS is_settled,
                       queue.id IS NOT NULL AS is_queued,
                       greatest(0, item.fee + CASE item.kind WHEN 'REFUND' THEN item.amount ELSE -item.amount END) AS debit
                FROM $schema.item
                LEFT JOIN $schema.settled_item ON item_id = item.id
                LEFT JOIN $schema.queue USING (id, seller_id, kind, currency, amount, fee, due)
            ), entries AS (
                SELECT seller_id, currency, count(*) AS items, sum(debit) AS debits,
                       count(*) FILTER (WHERE is_settled) AS settled_items,
                       count(*) FILTER (WHERE is_queued AND NOT is_settled) AS queued_items,
                       sum(debit) FILTER (WHERE is_settled) AS settled_debits,
                       sum(amount) FILTER (WHERE is_settled AND kind = 'SALE') AS sales,
                       sum(amount) FILTER (WHERE is_settled AND kind = 'REFUND') AS refunds,
                       sum(amount) FILTER (WHERE is_settled AND kind = 'ADJUSTMENT') AS adjustments,
                       sum(fee) FILTER (WHERE is_settled) AS fees
                FROM entry GROUP BY seller_id, currency
            ), paid AS (
                SELECT seller_id, currency, sum(amount) AS made, sum(amount) FILTER (WHERE status <> ALL (:failed)) AS payouts
                FROM $schema.payout GROUP BY seller_id, currency
            ), lines AS (
                SELECT seller_id, currency, sum(items) AS items, sum(payout) AS payouts
                FROM $schema.tick_line GROUP BY seller_id, currency
            ), queued AS (
                SELECT seller_id, currency, count(*) AS items FROM $schema.queue GROUP BY seller_id, currency
            )
            SELECT seller_id, currency, figure, coalesce(stored, 0) AS stored, coalesce(recomputed, 0) AS recomputed
            FROM $schema.account
            FULL JOIN $schema.intake USING (seller_id, currency)
            FULL JOIN entries USING (seller_id, currency)
            FULL JOIN paid USING (seller_id, currency)
            FULL JOIN lines USING (seller_id, currency)
            FULL JOIN queued USING (seller_id, currency),
            LATERAL (VALUES
                ('sales', account.sales, entries.sales),
                ('refunds', account.refunds, entries.refunds),
                ('fees', account.fees, entries.fees),
                ('adjustments', account.adjustments, entries.adjustments),
                ('payouts', account.payouts, paid.payouts),
                ('recorded items', intake.items, entries.items),
                ('recorded debits', intake.debits, entries.debits),
                ('settled items', account.settled_items, entries.settled_items),
                ('settled debits', account.settled_debits, entries.settled_debits),
                ('unsettled items', intake.items - account.settled_items, entries.queued_items),
                ('queued items', queued.items, entries.queued_items),
                ('items in tick lines', lines.items, entries.settled_items),
                ('payouts in tick lines', lines.payouts, paid.made)
            ) AS comparison (figure, stored, recomputed)
            WHERE coalesce(stored, 0) <> coalesce(recomputed, 0)
            ORDER BY seller_id, currency, figure
            """;

    private Audit() {}

    public static List<Discrepancy> run(Sql sql) {
        String[] failed = Stream.of(PayoutStatus.values())
                .filter(PayoutStatus::isFailed)
                .map(Enum::name)
                .toArray(String[]::new);
        return Sql.list(
                sql.query(DISCREPANCIES).bindArray("failed", String.class, (Object[]) failed),
                row -> new Discrepancy(
                        row.getString("seller_id"),
                        row.getString("currency"),
                        row.getString("figure"),
                        row.getBigDecimal("stored").toBigIntegerExact(),
                        row.getBigDecimal("recomputed").toBigIntegerExact()));
    }
}
