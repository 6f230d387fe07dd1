package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.matching.DailyMatches;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Writes a day's pairs. */
final class PairTable {
    /** More than any member can have, so that a top-up's places follow the earlier ones. */
    private static final int PLACES_PER_RUN = 128;

    private PairTable() {}

    static void insert(Sql sql, DailyMatches matches, int earlierRuns) {
        int firstPlace = earlierRuns * PLACES_PER_RUN;
        Map<String, byte[]> slots = new HashMap<>();
        sql.copyIn(
                "$schema.pair (day, a, a_place, b, b_place, slot, score)",
                rows -> matches.forEachPair(pair -> {
                    byte[] first = utf8(pair.firstId());
                    byte[] second = utf8(pair.secondId());
                    // Java's order of text and PostgreSQL's order of bytes differ for a few characters.
                    boolean inOrder = Arrays.compareUnsigned(first, second) < 0;
                    rows.row(7)
                            .date(matches.date())
                            .text(inOrder ? first : second)
                            .integer(firstPlace + (inOrder ? pair.firstPlace() : pair.secondPlace()))
                            .text(inOrder ? second : first)
                            .integer(firstPlace + (inOrder ? pair.secondPlace() : pair.firstPlace()))
                            .text(slots.computeIfAbsent(pair.slot(), slot -> utf8(Values.storable(slot))))
                            .real(pair.score());
                }));
    }

    /**
     * Drops pairs that were matched or declined during the run. Only the day that is about to expire was open to
     * answers, and only a cooldown shorter than the time since can have let its pairs in.
     */
    static int dropAnsweredBefore(Sql sql, LocalDate date, LocalDate cooldownStart) {
        return sql.update("""
                WITH answered AS MATERIALIZED (
                    SELECT a, b FROM $schema.pair
                    WHERE outcome IS NOT NULL
                      AND day = (SELECT max(day) FROM $schema.matched_day HAVING max(day) NOT BETWEEN :start AND :date)
                )
                DELETE FROM $schema.pair USING answered WHERE day = :date AND pair.a = answered.a AND pair.b = answered.b
                """).bind("date", date).bind("start", cooldownStart).execute();
    }

    static void dropUnanswered(Sql sql, LocalDate date) {
        sql.update("DELETE FROM $schema.pair WHERE day = :date AND outcome IS NULL")
                .bind("date", date)
                .execute();
    }

    static int dropErased(Sql sql, LocalDate date) {
        return sql.update("DELETE FROM $schema.pair WHERE day = :date AND NOT (%s AND %s)"
                        .formatted(Erasure.spared("a"), Erasure.spared("b")))
                .bind("date", date)
                .execute();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
