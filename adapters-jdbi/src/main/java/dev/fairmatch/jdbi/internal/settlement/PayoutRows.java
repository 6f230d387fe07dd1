package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Payout;
import dev.fairmatch.settlement.PayoutStatus;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.store.Access;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.statement.Query;

/** Payouts. One that an amendment reads is locked, so that two notices cannot both take back its money. */
final class PayoutRows {
    private static final String COLUMNS =
            "key, seller_id, currency, amount, tick_day, tick_number, status, first_sent, not_before";
    private static final String SELECT = "SELECT " + COLUMNS + " FROM $schema.payout ";

    private final Sql sql;
    private final boolean locks;

    PayoutRows(Sql sql, Access access) {
        this.sql = sql;
        this.locks = access == Access.AMEND;
    }

    Optional<Payout> find(String key) {
        return list(sql.query(SELECT + "WHERE key = :key" + (locks ? " FOR NO KEY UPDATE" : ""))
                        .bind("key", key))
                .stream()
                .findFirst();
    }

    /** Dispatchers pass over each other's claims. */
    Optional<Payout> nextToDispatch(Instant now) {
        return list(sql.query(SELECT + """
                WHERE status IN ('PENDING', 'UNKNOWN') AND not_before <= :now ORDER BY not_before, key LIMIT 1
                """ + (locks ? "FOR NO KEY UPDATE SKIP LOCKED" : ""))
                        .bind("now", now))
                .stream()
                .findFirst();
    }

    List<Payout> of(String sellerId) {
        return list(
                sql.query(SELECT + "WHERE seller_id = :seller ORDER BY number").bind("seller", sellerId));
    }

    List<Payout> in(PayoutStatus status) {
        return list(sql.query(SELECT + "WHERE status = :status ORDER BY key").bind("status", status.name()));
    }

    void insert(List<Payout> payouts) {
        sql.update(
                "INSERT INTO $schema.payout (" + COLUMNS + ") SELECT * FROM $given",
                Given.rows(payouts)
                        .text("key", Payout::key)
                        .text("seller_id", Payout::sellerId)
                        .text("currency", payout -> payout.amount().currency().getCurrencyCode())
                        .bigint("amount", payout -> payout.amount().minorUnits())
                        .date("tick_day", payout -> payout.tick().date())
                        .bigint("tick_number", payout -> payout.tick().number())
                        .text("status", payout -> payout.status().name())
                        .optional(
                                "first_sent",
                                "timestamptz",
                                payout ->
                                        Optional.ofNullable(payout.firstSent()).map(Values::storable))
                        .optional(
                                "not_before",
                                "timestamptz",
                                payout -> Optional.of(Values.storable(payout.notBefore()))));
    }

    void update(Payout payout) {
        sql.update("""
                UPDATE $schema.payout SET status = :status, first_sent = :firstSent, not_before = :notBefore WHERE key = :key
                """)
                .bind("status", payout.status().name())
                .bindByType("firstSent", payout.firstSent(), Instant.class)
                .bind("notBefore", payout.notBefore())
                .bind("key", payout.key())
                .execute();
    }

    private static List<Payout> list(Query query) {
        return Sql.list(
                query,
                row -> new Payout(
                        row.getString("key"),
                        row.getString("seller_id"),
                        new Money(row.getLong("amount"), Currency.getInstance(row.getString("currency"))),
                        new TickId(Values.date(row, "tick_day"), row.getInt("tick_number")),
                        PayoutStatus.valueOf(row.getString("status")),
                        Values.instant(row, "first_sent").orElse(null),
                        Values.instant(row, "not_before").orElseThrow()));
    }
}
