package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.store.Entry;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.statement.Query;

/** The unsettled entries. Each query costs what it returns, however many wait. */
final class QueueRows {
    /** Skips through the index from one seller's earliest entry to the next seller's. */
    private static final String WAITING =
            """
            WITH RECURSIVE earliest AS (
                (SELECT seller_id, due FROM $schema.queue ORDER BY seller_id, due LIMIT 1)
                UNION ALL
                SELECT next.* FROM earliest, LATERAL (
                    SELECT seller_id, due FROM $schema.queue WHERE seller_id > earliest.seller_id
                    ORDER BY seller_id, due LIMIT 1) next
            )
            SELECT
            """ + SellerRows.COLUMNS + """
                , earliest.due AS since,
                CASE WHEN turn IS NULL THEN (
                    SELECT id FROM $schema.queue WHERE seller_id = seller.id AND due <= :date ORDER BY id LIMIT 1
                ) END AS lowest_id
            FROM earliest JOIN $schema.seller ON seller.id = earliest.seller_id
            """ + SellerRows.ACCOUNTS + "WHERE earliest.due <= :date";

    private final Sql sql;
    private final SellerRows sellers;

    private record Head(LocalDate since, long lowestId) {}

    QueueRows(Sql sql, SellerRows sellers) {
        this.sql = sql;
        this.sellers = sellers;
    }

    List<WaitingSeller> waiting(LocalDate date) {
        Map<String, Head> heads = new HashMap<>();
        List<SellerRecord> rows = Sql.list(sql.query(WAITING).bind("date", date), row -> {
            SellerRecord seller = SellerRows.read(row);
            heads.put(seller.id(), new Head(Values.date(row, "since"), row.getLong("lowest_id")));
            return seller;
        });
        Map<String, Integer> notDue = notDue(date);
        return sellers.merged(rows).values().stream()
                .map(seller -> {
                    Head head = Objects.requireNonNull(heads.get(seller.id()));
                    long due = seller.unsettledItems() - notDue.getOrDefault(seller.id(), 0);
                    return new WaitingSeller(seller, Math.toIntExact(due), head.lowestId, head.since);
                })
                .toList();
    }

    Map<String, Integer> oldest(LocalDate date, int count) {
        return counts(sql.query("""
                SELECT seller_id, count(*) FROM (
                    SELECT seller_id FROM $schema.queue WHERE id > 0 AND due <= :date ORDER BY id LIMIT :count
                ) oldest GROUP BY seller_id
                """).bind("date", date).bind("count", count));
    }

    List<Entry> firstDue(LocalDate date, List<Grant> grants) {
        Given<Integer> wanted = Given.rows(
                        IntStream.range(0, grants.size()).boxed().toList())
                .bigint("place", place -> place)
                .text("seller_id", place -> grants.get(place).sellerId())
                .bigint("items", place -> grants.get(place).items());
        List<List<Entry>> byGrant = grants.stream()
                .<List<Entry>>map(grant -> new ArrayList<>(grant.items()))
                .toList();
        sql.list(
                """
                SELECT given.place, first.* FROM $given, LATERAL (
                    SELECT id, kind, currency, amount, fee, due - DATE '1970-01-01' FROM $schema.queue
                    WHERE seller_id = given.seller_id AND due <= %s ORDER BY id LIMIT given.items) first
                """.formatted(Values.literal(date)),
                wanted,
                row -> byGrant.get(row.getInt(1))
                        .add(new Entry(
                                row.getLong(2),
                                grants.get(row.getInt(1)).sellerId(),
                                ItemKind.valueOf(row.getString(3)),
                                Currency.getInstance(row.getString(4)),
                                row.getLong(5),
                                row.getLong(6),
                                LocalDate.ofEpochDay(row.getInt(7)))));
        return byGrant.stream()
                .flatMap(entries -> entries.stream().sorted(Comparator.comparingLong(Entry::id)))
                .toList();
    }

    /** The entries are each seller's first due ones in this snapshot, so each seller's last id names them all. */
    void settle(List<Entry> entries, LocalDate date, long tickId) {
        Map<String, Long> lastIds = new HashMap<>();
        entries.forEach(entry -> lastIds.put(entry.sellerId(), entry.id()));
        long settled = sql.update(
                """
                WITH gone AS (
                    DELETE FROM $schema.queue USING $given
                    WHERE queue.seller_id = given.seller_id AND id <= given.last_id AND due <= %s
                    RETURNING id
                )
                INSERT INTO $schema.settled_item (item_id, tick_id) SELECT id, %s FROM gone ORDER BY id
                """.formatted(Values.literal(date), tickId),
                Given.rows(lastIds.entrySet())
                        .text("seller_id", Map.Entry::getKey)
                        .bigint("last_id", Map.Entry::getValue));
        if (settled != entries.size()) {
            throw new DatabaseException("the queue gave up " + settled + " items in place of " + entries.size());
        }
    }

    /** Nothing due after the date has been settled, unless a tick with a later date has run. Only then must we count. */
    private Map<String, Integer> notDue(LocalDate date) {
        boolean hasLaterTick = sql.query("SELECT coalesce(max(day) > :date, false) FROM $schema.tick")
                .bind("date", date)
                .mapTo(Boolean.class)
                .one();
        return counts(sql.query(
                        hasLaterTick
                                ? "SELECT seller_id, count(*) FROM $schema.queue WHERE due > :date GROUP BY seller_id"
                                : "SELECT seller_id, sum(items) FROM $schema.due_count WHERE due > :date GROUP BY seller_id")
                .bind("date", date));
    }

    private static Map<String, Integer> counts(Query query) {
        return Sql.list(query, row -> Map.entry(row.getString(1), row.getInt(2))).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
