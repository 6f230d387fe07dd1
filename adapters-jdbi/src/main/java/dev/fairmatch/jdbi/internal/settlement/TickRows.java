package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.StatementLine;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickLine;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.settlement.Wait;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jdbi.v3.core.statement.Query;

/** Ticks' reports and their lines. */
final class TickRows {
    private static final String LINE_COLUMNS =
            "seller_id, currency, items, sales, refunds, adjustments, fees, payout, balance";

    private final Sql sql;

    TickRows(Sql sql) {
        this.sql = sql;
    }

    Optional<TickReport> find(TickId id) {
        Query query = sql.query("""
                SELECT id, capacity, used, items_left, served, passed_over, oldest_wait_seller, oldest_wait_days,
                       oldest_passed_over_seller, oldest_passed_over_days
                FROM $schema.tick WHERE day = :date AND number = :number
                """).bind("date", id.date()).bind("number", id.number());
        return Sql.list(
                        query,
                        row -> new TickReport(
                                id,
                                row.getInt("capacity"),
                                row.getInt("used"),
                                row.getLong("items_left"),
                                row.getInt("served"),
                                row.getInt("passed_over"),
                                waitIn(row, "oldest_wait"),
                                waitIn(row, "oldest_passed_over"),
                                lines(row.getLong("id"))))
                .stream()
                .findFirst();
    }

    List<StatementLine> linesOf(String sellerId, LocalDate from, LocalDate to) {
        Query query = sql.query("SELECT day, number, " + LINE_COLUMNS + """
                 FROM $schema.tick_line JOIN $schema.tick ON tick.id = tick_id
                WHERE seller_id = :seller AND day BETWEEN :from AND :to ORDER BY tick_id, place
                """)
                .bind("seller", sellerId)
                .bind("from", from)
                .bind("to", to);
        return Sql.list(
                query, row -> new StatementLine(new TickId(Values.date(row, "day"), row.getInt("number")), line(row)));
    }

    /** Returns the tick's key. */
    long insert(TickReport tick) {
        long id = sql.query("""
                INSERT INTO $schema.tick (day, number, capacity, used, items_left, served, passed_over, oldest_wait_seller,
                                          oldest_wait_days, oldest_passed_over_seller, oldest_passed_over_days)
                VALUES (:date, :number, :capacity, :used, :itemsLeft, :served, :passedOver, :oldest, :oldestDays,
                        :starving, :starvingDays)
                RETURNING id
                """)
                .bind("date", tick.id().date())
                .bind("number", tick.id().number())
                .bind("capacity", tick.capacity())
                .bind("used", tick.used())
                .bind("itemsLeft", tick.itemsLeft())
                .bind("served", tick.served())
                .bind("passedOver", tick.passedOver())
                .bind("oldest", tick.oldestWait().map(Wait::sellerId).orElse(null))
                .bind("oldestDays", tick.oldestWait().map(Wait::days).orElse(null))
                .bind("starving", tick.oldestPassedOver().map(Wait::sellerId).orElse(null))
                .bind("starvingDays", tick.oldestPassedOver().map(Wait::days).orElse(null))
                .mapTo(Long.class)
                .one();
        List<TickLine> lines = tick.lines();
        sql.update(
                "INSERT INTO $schema.tick_line (tick_id, place, " + LINE_COLUMNS + ") SELECT * FROM $given",
                Given.rows(IntStream.range(0, lines.size()).boxed().toList())
                        .bigint("tick_id", place -> id)
                        .bigint("place", place -> place)
                        .text("seller_id", place -> lines.get(place).sellerId())
                        .text(
                                "currency",
                                place -> lines.get(place).balance().currency().getCurrencyCode())
                        .bigint("items", place -> lines.get(place).items())
                        .bigint("sales", place -> lines.get(place).sales().minorUnits())
                        .bigint("refunds", place -> lines.get(place).refunds().minorUnits())
                        .bigint(
                                "adjustments",
                                place -> lines.get(place).adjustments().minorUnits())
                        .bigint("fees", place -> lines.get(place).fees().minorUnits())
                        .bigint("payout", place -> lines.get(place).payout().minorUnits())
                        .bigint("balance", place -> lines.get(place).balance().minorUnits()));
        return id;
    }

    private List<TickLine> lines(long tickId) {
        return Sql.list(
                sql.query("SELECT " + LINE_COLUMNS + " FROM $schema.tick_line WHERE tick_id = :tick ORDER BY place")
                        .bind("tick", tickId),
                TickRows::line);
    }

    private static Optional<Wait> waitIn(ResultSet row, String prefix) throws SQLException {
        long days = row.getLong(prefix + "_days");
        return Optional.ofNullable(row.getString(prefix + "_seller")).map(sellerId -> new Wait(sellerId, days));
    }

    private static TickLine line(ResultSet row) throws SQLException {
        Currency currency = Currency.getInstance(row.getString("currency"));
        return new TickLine(
                row.getString("seller_id"),
                row.getInt("items"),
                new Money(row.getLong("sales"), currency),
                new Money(row.getLong("refunds"), currency),
                new Money(row.getLong("adjustments"), currency),
                new Money(row.getLong("fees"), currency),
                new Money(row.getLong("payout"), currency),
                new Money(row.getLong("balance"), currency));
    }
}
