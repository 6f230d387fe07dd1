package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.internal.BinaryRow;
import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Json;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.store.Entry;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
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

    private static final String ENTRY = "id, kind, currency, amount, fee, due";
    private static final int MAX_IN_HAND = 1_000_000;

    private final Sql sql;
    private final SellerRows sellers;

    /** Some sellers' first due entries. The oldest entries are such, and far cheaper to read in one sweep than by seller. */
    private final Map<String, List<Entry>> inHand = new HashMap<>();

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
        Map<String, Integer> counts = new HashMap<>();
        inHand.clear();
        sql.copyOut(
                "SELECT seller_id, %s FROM $schema.queue WHERE id > 0 AND due <= %s ORDER BY id LIMIT %s"
                        .formatted(ENTRY, Values.literal(date), count),
                row -> {
                    String sellerId = row.text();
                    counts.merge(sellerId, 1, Integer::sum);
                    if (count <= MAX_IN_HAND) {
                        hold(sellerId, row);
                    }
                });
        return counts;
    }

    List<Entry> firstDue(LocalDate date, List<Grant> grants) {
        Map<String, Integer> missing = grants.stream()
                .filter(grant ->
                        inHand.getOrDefault(grant.sellerId(), List.of()).size() < grant.items())
                .collect(Collectors.toMap(Grant::sellerId, Grant::items));
        if (!missing.isEmpty()) {
            missing.keySet().forEach(inHand::remove);
            sql.set("grants", Json.write(missing));
            sql.copyOut("""
                    SELECT wanted.key, first.*
                    FROM json_each_text(CAST(current_setting('fairmatch.grants') AS json)) AS wanted,
                    LATERAL (SELECT %s FROM $schema.queue WHERE seller_id = wanted.key AND due <= %s
                             ORDER BY id LIMIT CAST(wanted.value AS integer)) AS first
                    """.formatted(ENTRY, Values.literal(date)), row -> hold(row.text(), row));
        }
        return grants.stream()
                .flatMap(grant -> inHand.getOrDefault(grant.sellerId(), List.of()).stream()
                        .sorted(Comparator.comparingLong(Entry::id))
                        .limit(grant.items()))
                .toList();
    }

    void settle(List<Entry> entries, long tickId) {
        // In the order of ids, both tables are walked once from end to end.
        long[] ids = entries.stream().mapToLong(Entry::id).sorted().toArray();
        long removed = sql.update(
                "DELETE FROM $schema.queue WHERE id > 0 AND id = ANY (ARRAY(SELECT id FROM $given))",
                Given.rows(Arrays.stream(ids).boxed().toList()).bigint("id", id -> id));
        if (removed != ids.length) {
            throw new DatabaseException("the queue gave up " + removed + " items in place of " + ids.length);
        }
        sql.copyIn(
                "$schema.settled_item (item_id, tick_id)",
                rows -> Arrays.stream(ids).forEach(id -> rows.row(2).bigint(id).bigint(tickId)));
    }

    /** {@link #notDue} reads none before the latest tick's date. Rows that a recording holds are left for another time. */
    static void pruneDueCounts(Sql sql) {
        sql.execute("""
                DELETE FROM $schema.due_count WHERE ctid = ANY (ARRAY(
                    SELECT ctid FROM $schema.due_count WHERE due < (SELECT max(day) FROM $schema.tick)
                    FOR UPDATE SKIP LOCKED))
                """);
    }

    private void hold(String sellerId, BinaryRow row) {
        inHand.computeIfAbsent(sellerId, id -> new ArrayList<>())
                .add(new Entry(
                        row.bigint(),
                        sellerId,
                        ItemKind.valueOf(row.text()),
                        Currency.getInstance(row.text()),
                        row.bigint(),
                        row.bigint(),
                        row.date()));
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
