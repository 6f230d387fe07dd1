package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Keeps old days from costing a run anything, without changing what any run decides. */
public final class Retention {
    private static final String KEEP_LATEST = """
            ON CONFLICT (member_id) DO UPDATE SET day = excluded.day WHERE excluded.day > last_introduction.day
            """;

    private Retention() {}

    /**
     * Notes each member's last introduction on the days before a date. Most members also have one on the latest day, which
     * will be noted in its turn, so they are left out.
     */
    static void summariseBefore(Sql sql, LocalDate date) {
        Erasure.holdOff(sql);
        List<LocalDate> days = Sql.list(sql.query("""
                UPDATE $schema.run SET is_summarised = true
                WHERE day < :date AND status = 'COMPLETE' AND NOT is_summarised RETURNING day
                """).bind("date", date), row -> Values.date(row, "day"));
        LocalDate latest =
                new RunLog(sql).latestDay().filter(day -> !day.isBefore(date)).orElse(LocalDate.of(0, 1, 1));
        for (LocalDate day : new TreeSet<>(days)) {
            sql.execute("""
                    INSERT INTO $schema.last_introduction (member_id, day)
                    SELECT member_id, %1$s FROM (
                        SELECT member_id FROM $schema.introduction WHERE day = %1$s
                        EXCEPT SELECT member_id FROM $schema.introduction WHERE day = %2$s
                    ) AS lapsed
                    """.formatted(Values.literal(day), Values.literal(latest)) + KEEP_LATEST);
        }
    }

    /** Returns how many pairs went. */
    public static long prune(Sql sql, LocalDate before, int cooldownDays) {
        Optional<LocalDate> needed = new RunLog(sql).latestDay().map(day -> day.minusDays(cooldownDays));
        if (needed.isEmpty()) {
            return 0;
        }
        LocalDate date = before.isBefore(needed.get()) ? before : needed.get();
        summariseBefore(sql, date);
        sql.update("DELETE FROM $schema.run WHERE day < :date AND status IN ('STARTED', 'FAILED')")
                .bind("date", date)
                .execute();
        long imported = sql.query("""
                WITH gone AS (
                    DELETE FROM $schema.imported_pair WHERE day < :date AND NOT for_good RETURNING a, b, day
                ), noted AS (
                    INSERT INTO $schema.last_introduction (member_id, day)
                    SELECT id, max(day) FROM gone, LATERAL (VALUES (a), (b)) AS side (id) GROUP BY id
                    %s
                )
                SELECT count(*) FROM gone
                """.formatted(KEEP_LATEST))
                .bind("date", date)
                .mapTo(Long.class)
                .one();
        return imported
                + sql.update("DELETE FROM $schema.pair WHERE day < :date AND outcome IS NULL")
                        .bind("date", date)
                        .executeLarge();
    }
}
