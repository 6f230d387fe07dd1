package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.Introduction;
import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.OwnTransactions;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.matching.IntroductionStatus;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads and answers stored matches. Blocks and deactivations are looked up as a pair is read, so they hide it at once
 * whenever it was stored, and lifting them shows it again. These statements may hold the host's SQL, which Jdbi's parser
 * could misread, so they go through plain JDBC.
 */
public final class Introductions {
    private static final String COLUMNS = "member_id, partner_id, day, slot, score, status, accepted, seen, place";

    private final OwnTransactions transactions;
    private final String shown;
    private final String onLatestDay;
    private final String onDay;
    private final String matched;

    private record Placed(Introduction introduction, int place) {}

    public Introductions(OwnTransactions transactions, Sources sources) {
        this.transactions = transactions;
        this.shown = transactions
                .schema()
                .fillIn("SELECT %s FROM $schema.introduction i WHERE %s AND "
                        .formatted(COLUMNS, sources.showsPair("i.member_id", "i.partner_id")));
        this.onLatestDay = shown
                + transactions.schema().fillIn("member_id = ? AND day = (SELECT max(day) FROM $schema.matched_day)");
        this.onDay = shown + "member_id = ? AND day = ?";
        this.matched = shown + "member_id = ? AND outcome = 'MATCHED'";
    }

    public List<Introduction> latestOf(String memberId) {
        return transactions.lookUp(connection -> list(connection, onLatestDay, memberId));
    }

    public List<Introduction> of(String memberId, LocalDate date) {
        return transactions.lookUp(connection -> list(connection, onDay, memberId, date));
    }

    public List<Introduction> matchedWith(String memberId) {
        return transactions.lookUp(connection -> list(connection, matched, memberId));
    }

    /** By member id in Java's order of text, as the core gives them. */
    public List<Introduction> allOn(LocalDate date) {
        List<Placed> rows = new ArrayList<>();
        Map<String, String> words = new HashMap<>();
        transactions.read(sql -> {
            sql.copyOut(
                    shown + "day = " + Values.literal(date),
                    row -> rows.add(new Placed(
                            new Introduction(
                                    row.text(),
                                    row.text(),
                                    row.date(),
                                    words.computeIfAbsent(row.text(), same -> same),
                                    row.real(),
                                    IntroductionStatus.valueOf(row.text()),
                                    row.bool(),
                                    row.bool()),
                            row.integer())));
            return true;
        });
        return inOrder(rows, Comparator.comparing(row -> row.introduction.memberId()));
    }

    public Optional<IntroductionStatus> answer(String memberId, String partnerId, LocalDate date, boolean accepts) {
        Values.storable(partnerId);
        return transactions.run(Isolation.LATEST, sql -> {
            // Publishing takes this lock alone, so no answer slips in after the day has expired.
            Erasure.holdOff(sql);
            if (statusOf(sql, memberId, partnerId, date).orElse(null) == IntroductionStatus.PENDING) {
                // If both answer at once, the second waits for the row and then sees the first's answer.
                sql.update("""
                        UPDATE $schema.pair
                        SET a_accepted = CASE WHEN a = :member THEN :accepts ELSE a_accepted END,
                            b_accepted = CASE WHEN b = :member THEN :accepts ELSE b_accepted END,
                            outcome = CASE WHEN NOT :accepts THEN 'DECLINED'
                                           WHEN (a_accepted OR a = :member) AND (b_accepted OR b = :member) THEN 'MATCHED' END
                        WHERE day = :date AND outcome IS NULL
                          AND a = least(:member COLLATE "C", :partner) AND b = greatest(:member COLLATE "C", :partner)
                        """)
                        .bind("member", memberId)
                        .bind("partner", partnerId)
                        .bind("date", date)
                        .bind("accepts", accepts)
                        .execute();
            }
            return statusOf(sql, memberId, partnerId, date);
        });
    }

    private Optional<IntroductionStatus> statusOf(Sql sql, String memberId, String partnerId, LocalDate date) {
        return sql.jdbc(connection -> list(connection, onDay, memberId, date)).stream()
                .filter(introduction -> introduction.partnerId().equals(partnerId))
                .map(Introduction::status)
                .findFirst();
    }

    private static List<Introduction> list(Connection connection, String query, String memberId, LocalDate... date)
            throws SQLException {
        List<Placed> rows = new ArrayList<>();
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            statement.setString(1, Values.storable(memberId));
            if (date.length > 0) {
                statement.setObject(2, date[0]);
            }
            try (ResultSet row = statement.executeQuery()) {
                while (row.next()) {
                    rows.add(new Placed(
                            new Introduction(
                                    memberId,
                                    row.getString(2),
                                    row.getObject(3, LocalDate.class),
                                    row.getString(4),
                                    row.getDouble(5),
                                    IntroductionStatus.valueOf(row.getString(6)),
                                    row.getBoolean(7),
                                    row.getBoolean(8)),
                            row.getInt(9)));
                }
            }
        }
        return inOrder(rows, Comparator.comparing(row -> row.introduction.date()));
    }

    private static List<Introduction> inOrder(List<Placed> rows, Comparator<Placed> first) {
        rows.sort(first.thenComparingInt(Placed::place));
        return rows.stream().map(Placed::introduction).toList();
    }
}
