package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Json;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.SellerStatus;
import dev.fairmatch.settlement.SellerTerms;
import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.Account;
import dev.fairmatch.settlement.store.SellerRecord;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Sellers with their accounts. It remembers what it read, and writes only the rows that differ. */
final class SellerRows {
    static final String COLUMNS = """
            seller.id, status, weight, delay_days, minimum_payouts, turn, fraction, needs_review, account.currency,
            items, debits, turnover, is_opened, opening, settled_items, settled_debits, sales, refunds, fees,
            adjustments, payouts
            """;

    static final String ACCOUNTS = """
            LEFT JOIN $schema.account ON account.seller_id = seller.id
            LEFT JOIN $schema.intake ON intake.seller_id = seller.id AND intake.currency = account.currency
            """;

    private final Sql sql;
    private final Access access;
    private final Map<String, SellerRecord> found = new HashMap<>();

    private record Holding(String sellerId, Account account) {}

    SellerRows(Sql sql, Access access) {
        this.sql = sql;
        this.access = access;
    }

    Map<String, SellerRecord> find(Set<String> ids) {
        Given<String> wanted = Given.rows(ids.stream().sorted().toList()).text("id", id -> id);
        lock(wanted);
        return merged(sql.list(
                "SELECT " + COLUMNS + " FROM $given JOIN $schema.seller ON seller.id = given.id " + ACCOUNTS,
                wanted,
                SellerRows::read));
    }

    List<SellerRecord> toReview() {
        return List.copyOf(merged(Sql.list(
                        sql.query("SELECT " + COLUMNS + " FROM $schema.seller " + ACCOUNTS + " WHERE needs_review"),
                        SellerRows::read))
                .values());
    }

    /** Joins the rows of each seller, of which there is one for each account. */
    Map<String, SellerRecord> merged(List<SellerRecord> rows) {
        Map<String, SellerRecord> sellers = new HashMap<>();
        rows.forEach(row -> sellers.merge(
                row.id(), row, (first, next) -> first.with(next.accounts().get(0))));
        found.putAll(sellers);
        return sellers;
    }

    /** Reads {@link #COLUMNS}, which must come first. By position, since a tick reads every waiting seller. */
    static SellerRecord read(ResultSet row) throws SQLException {
        Map<Currency, Money> minimums = Json.read(row.getString(5), Long.class).entrySet().stream()
                .map(minimum -> new Money(minimum.getValue(), Currency.getInstance(minimum.getKey())))
                .collect(Collectors.toMap(Money::currency, minimum -> minimum));
        return new SellerRecord(
                row.getString(1),
                new SellerTerms(SellerStatus.valueOf(row.getString(2)), row.getDouble(3), minimums, row.getInt(4)),
                row.getString(9) == null ? List.of() : List.of(account(row)),
                Objects.requireNonNullElse(row.getObject(6, Long.class), SellerRecord.NO_TURN),
                row.getDouble(7),
                row.getBoolean(8));
    }

    void write(List<SellerRecord> sellers) {
        List<SellerRecord> newSellers = new ArrayList<>();
        List<SellerRecord> changedSellers = new ArrayList<>();
        List<Holding> newAccounts = new ArrayList<>();
        List<Holding> changedAccounts = new ArrayList<>();
        List<Holding> changedIntakes = new ArrayList<>();
        for (SellerRecord seller : sellers) {
            SellerRecord before = found.get(seller.id());
            if (before == null) {
                newSellers.add(seller);
            } else if (!hasSameRow(seller, before)) {
                changedSellers.add(seller);
            }
            for (Account account : seller.accounts()) {
                Holding holding = new Holding(seller.id(), account);
                if (before == null
                        || before.accounts().stream()
                                .noneMatch(old -> old.currency().equals(account.currency()))) {
                    newAccounts.add(holding);
                    continue;
                }
                Account old = before.account(account.currency());
                if (!account.intake().equals(old.intake())) {
                    changedIntakes.add(holding);
                }
                if (access != Access.RECORD && !account.equals(old)) {
                    changedAccounts.add(holding);
                }
            }
        }
        insert(newSellers, newAccounts);
        update(changedSellers, changedAccounts, changedIntakes);
    }

    private void lock(Given<String> sortedIds) {
        if (access == Access.RECORD || access == Access.AMEND) {
            // Makes or locks each row, in one order everywhere, so that no two calls can deadlock.
            sql.update(
                    "INSERT INTO $schema.seller_lock (id) SELECT * FROM $given ON CONFLICT (id) DO UPDATE SET id = excluded.id WHERE false",
                    sortedIds);
        }
        if (access == Access.AMEND) {
            // Only now, so that one who waits for a host's transaction does not keep ticks waiting too.
            sql.execute("LOCK TABLE $schema.tick_lock IN ROW SHARE MODE");
        }
    }

    private void insert(List<SellerRecord> sellers, List<Holding> accounts) {
        sql.update("""
                INSERT INTO $schema.seller (id, status, weight, delay_days, minimum_payouts, turn, fraction, needs_review)
                SELECT * FROM $given
                """, sellerColumns(sellers));
        sql.update("""
                INSERT INTO $schema.account (seller_id, currency, is_opened, opening, settled_items, settled_debits, sales,
                                             refunds, fees, adjustments, payouts)
                SELECT * FROM $given
                """, accountColumns(accounts));
        sql.update(
                "INSERT INTO $schema.intake (seller_id, currency, items, debits, turnover) SELECT * FROM $given",
                intakeColumns(accounts));
    }

    private void update(List<SellerRecord> sellers, List<Holding> accounts, List<Holding> intakes) {
        sql.update("""
                UPDATE $schema.seller
                SET status = given.status, weight = given.weight, delay_days = given.delay_days,
                    minimum_payouts = given.minimum_payouts, turn = given.turn, fraction = given.fraction,
                    needs_review = given.needs_review
                FROM $given WHERE seller.id = given.id
                """, sellerColumns(sellers));
        sql.update("""
                UPDATE $schema.account
                SET is_opened = given.is_opened, opening = given.opening, settled_items = given.settled_items,
                    settled_debits = given.settled_debits, sales = given.sales, refunds = given.refunds, fees = given.fees,
                    adjustments = given.adjustments, payouts = given.payouts
                FROM $given WHERE account.seller_id = given.seller_id AND account.currency = given.currency
                """, accountColumns(accounts));
        sql.update("""
                UPDATE $schema.intake SET items = given.items, debits = given.debits, turnover = given.turnover
                FROM $given WHERE intake.seller_id = given.seller_id AND intake.currency = given.currency
                """, intakeColumns(intakes));
    }

    private static boolean hasSameRow(SellerRecord one, SellerRecord other) {
        return one.terms().equals(other.terms())
                && one.turn() == other.turn()
                && one.fraction() == other.fraction()
                && one.needsReview() == other.needsReview();
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(
                Currency.getInstance(row.getString(9)),
                new Account.Intake(row.getLong(10), row.getLong(11), row.getLong(12)),
                row.getBoolean(13),
                row.getLong(14),
                row.getLong(15),
                row.getLong(16),
                row.getLong(17),
                row.getLong(18),
                row.getLong(19),
                row.getLong(20),
                row.getLong(21));
    }

    private static Given<SellerRecord> sellerColumns(List<SellerRecord> sellers) {
        return Given.rows(sellers)
                .text("id", SellerRecord::id)
                .text("status", seller -> seller.terms().status().name())
                .real("weight", seller -> seller.terms().weight())
                .bigint("delay_days", seller -> seller.terms().delayDays())
                .optional(
                        "minimum_payouts",
                        "jsonb",
                        seller -> Optional.of(Json.write(seller.terms().minimumPayouts().values().stream()
                                .collect(Collectors.toMap(Money::currency, Money::minorUnits)))))
                .optional(
                        "turn",
                        "bigint",
                        seller -> Optional.of(seller.turn()).filter(turn -> turn != SellerRecord.NO_TURN))
                .real("fraction", SellerRecord::fraction)
                .bool("needs_review", SellerRecord::needsReview);
    }

    private static Given<Holding> accountColumns(List<Holding> holdings) {
        return keys(holdings)
                .bool("is_opened", holding -> holding.account.isOpened())
                .bigint("opening", holding -> holding.account.opening())
                .bigint("settled_items", holding -> holding.account.settledItems())
                .bigint("settled_debits", holding -> holding.account.settledDebits())
                .bigint("sales", holding -> holding.account.sales())
                .bigint("refunds", holding -> holding.account.refunds())
                .bigint("fees", holding -> holding.account.fees())
                .bigint("adjustments", holding -> holding.account.adjustments())
                .bigint("payouts", holding -> holding.account.payouts());
    }

    private static Given<Holding> intakeColumns(List<Holding> holdings) {
        return keys(holdings)
                .bigint("items", holding -> holding.account.intake().items())
                .bigint("debits", holding -> holding.account.intake().debits())
                .bigint("turnover", holding -> holding.account.intake().turnover());
    }

    private static Given<Holding> keys(List<Holding> holdings) {
        return Given.rows(holdings)
                .text("seller_id", Holding::sellerId)
                .text("currency", holding -> holding.account.currency().getCurrencyCode());
    }
}
