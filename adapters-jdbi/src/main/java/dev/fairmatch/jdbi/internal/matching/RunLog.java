package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.internal.Json;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.matching.Exclusion;
import dev.fairmatch.matching.RunReport;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.statement.Query;

/** The record of each run. */
public final class RunLog {
    private static final String SELECT = """
            SELECT id, day, is_top_up, status, started_at, ended_at, rules, participants, excluded, served, pairs, faulty,
                   faults, failure
            FROM $schema.run
            """;

    /** The faults, less those of members who were erased during the run. */
    private static final String FAULTS = """
            (SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(CAST(:faults AS jsonb)) WHERE %s)
            """.formatted(Erasure.spared("key"));

    private final Sql sql;

    public RunLog(Sql sql) {
        this.sql = sql;
    }

    /** Latest date first. */
    public List<RunRecord> recent(int count) {
        return list(
                sql.query(SELECT + "ORDER BY day DESC, id DESC LIMIT :count").bind("count", count));
    }

    /** The date's one complete run, top-ups aside. */
    public Optional<RunRecord> completeOn(LocalDate date) {
        return list(sql.query(SELECT + "WHERE day = :date AND status = 'COMPLETE' AND NOT is_top_up")
                        .bind("date", date))
                .stream()
                .findFirst();
    }

    Optional<LocalDate> latestDay() {
        return Sql.list(
                        sql.query("SELECT day FROM $schema.matched_day ORDER BY day DESC LIMIT 1"),
                        row -> Values.date(row, "day"))
                .stream()
                .findFirst();
    }

    long lastPublication() {
        return sql.query("SELECT coalesce(max(publication), 0) FROM $schema.run")
                .mapTo(Long.class)
                .one();
    }

    int publicationsOn(LocalDate date) {
        return sql.query("SELECT count(publication) FROM $schema.run WHERE day = :date")
                .bind("date", date)
                .mapTo(Integer.class)
                .one();
    }

    long start(LocalDate date, boolean isTopUp, String rules, Instant now) {
        return sql.query("""
                INSERT INTO $schema.run (day, is_top_up, status, started_at, rules)
                VALUES (:date, :isTopUp, 'STARTED', :now, :rules) RETURNING id
                """)
                .bind("date", date)
                .bind("isTopUp", isTopUp)
                .bind("now", now)
                .bind("rules", rules)
                .mapTo(Long.class)
                .one();
    }

    RunRecord complete(
            long id, RunReport report, Map<Exclusion, Integer> excluded, int pairs, Faults faults, Instant now) {
        sql.update("""
                UPDATE $schema.run
                SET status = 'COMPLETE', ended_at = :now, publication = :publication, participants = :participants,
                    excluded = CAST(:excluded AS jsonb), served = :served, pairs = :pairs, faulty = :faulty, faults = %s
                WHERE id = :id
                """.formatted(FAULTS))
                .bind("now", now)
                .bind("publication", lastPublication() + 1)
                .bind("participants", report.participants())
                .bind("excluded", Json.write(excluded))
                .bind("served", report.served())
                .bind("pairs", pairs)
                .bind("faulty", faults.count())
                .bind("faults", Json.write(faults.columns()))
                .bind("id", id)
                .execute();
        return list(sql.query(SELECT + "WHERE id = :id").bind("id", id)).get(0);
    }

    /** Leaves a run alone whose commit went through after all. */
    void fail(long id, String failure, Faults faults, Instant now) {
        Erasure.holdOff(sql);
        sql.update("""
                UPDATE $schema.run SET status = 'FAILED', ended_at = :now, failure = :failure, faulty = :faulty, faults = %s
                WHERE id = :id AND status = 'STARTED'
                """.formatted(FAULTS))
                .bind("now", now)
                .bind("failure", failure)
                .bind("faulty", faults.count())
                .bind("faults", Json.write(faults.columns()))
                .bind("id", id)
                .execute();
    }

    /** It counts as a publication, so runs under way start again. Summaries may have relied on the day, and are redone. */
    void withdraw(LocalDate date) {
        sql.update("""
                UPDATE $schema.run SET status = 'WITHDRAWN', publication = CASE WHEN NOT is_top_up THEN :publication END
                WHERE day = :date AND status = 'COMPLETE'
                """)
                .bind("publication", lastPublication() + 1)
                .bind("date", date)
                .execute();
        sql.execute("UPDATE $schema.run SET is_summarised = false WHERE is_summarised");
    }

    void discard(long id) {
        sql.update("DELETE FROM $schema.run WHERE id = :id").bind("id", id).execute();
    }

    private static List<RunRecord> list(Query query) {
        return Sql.list(
                query,
                row -> new RunRecord(
                        row.getLong("id"),
                        Values.date(row, "day"),
                        row.getBoolean("is_top_up"),
                        RunRecord.Status.valueOf(row.getString("status")),
                        Values.instant(row, "started_at").orElseThrow(),
                        Values.instant(row, "ended_at"),
                        row.getString("rules"),
                        row.getInt("participants"),
                        Json.read(row.getString("excluded"), Integer.class).entrySet().stream()
                                .collect(Collectors.toMap(
                                        count -> Exclusion.valueOf(count.getKey()), Map.Entry::getValue)),
                        row.getInt("served"),
                        row.getInt("pairs"),
                        row.getInt("faulty"),
                        Json.read(row.getString("faults"), String.class),
                        Optional.ofNullable(row.getString("failure"))));
    }
}
