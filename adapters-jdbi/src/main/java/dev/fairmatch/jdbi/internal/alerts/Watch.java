package dev.fairmatch.jdbi.internal.alerts;

import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Transactions;
import dev.fairmatch.settlement.TickId;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.statement.Query;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks in the tables for what is overdue, so that any node notices, whichever one was meant to do it. */
public final class Watch {
    private static final Logger LOG = LoggerFactory.getLogger(Watch.class);
    private static final Duration LONGEST_RUN = Duration.ofHours(1);

    /** Every payout is unknown while its call is under way, and most that time out are settled by the first retries. */
    private static final Duration LONGEST_UNKNOWN = Duration.ofMinutes(15);

    private static final int PAYOUTS_NAMED = 10;

    private final Transactions transactions;
    private final Alerts alerts;
    private final InstantSource clock;

    public Watch(Transactions transactions, Alerts alerts, InstantSource clock) {
        this.transactions = transactions;
        this.alerts = alerts;
        this.clock = clock;
    }

    public void check() {
        alerts.resend();
        alerts.forgetOld();
        look(sql -> sql.query("""
                SELECT CAST(day AS text) FROM $schema.run
                WHERE status = 'STARTED' AND NOT is_top_up AND started_at < :limit
                  AND day > (SELECT coalesce(max(day), '-infinity') FROM $schema.matched_day)
                GROUP BY day
                """).bind("limit", clock.instant().minus(LONGEST_RUN)))
                .forEach(date -> alerts.raise(
                        "slow match " + date,
                        "The match for " + date + " began over an hour ago, and has not finished."));
        alerts.raise(
                look(sql -> sql.query("""
                        SELECT key || ' ' || status FROM $schema.payout
                        WHERE (status IN ('NEEDS_OPERATOR', 'CONTRADICTED') OR status = 'UNKNOWN' AND first_sent < :limit)
                          AND NOT EXISTS (SELECT FROM $schema.alert WHERE subject = key || ' ' || status)
                        """).bind("limit", clock.instant().minus(LONGEST_UNKNOWN))),
                payouts -> "Payouts of unknown outcome: " + payouts.size() + ". Among them: "
                        + payouts.stream().limit(PAYOUTS_NAMED).collect(Collectors.joining(", ")));
    }

    public void expectMatch(LocalDate date) {
        look(sql -> sql.query("SELECT '' WHERE NOT EXISTS (SELECT FROM $schema.run WHERE day = :date)")
                        .bind("date", date))
                .forEach(none -> alerts.raise("missed match " + date, "The match for " + date + " never started."));
    }

    public void expectTick(TickId id) {
        look(sql -> sql.query(
                                "SELECT '' WHERE NOT EXISTS (SELECT FROM $schema.tick WHERE day = :date AND number = :number)")
                        .bind("date", id.date())
                        .bind("number", id.number()))
                .forEach(
                        none -> alerts.raise("missed tick " + id.date(), "The settlement tick " + id + " is overdue."));
    }

    private List<String> look(Function<Sql, Query> query) {
        try {
            return transactions.query(
                    sql -> query.apply(sql).mapTo(String.class).list());
        } catch (RuntimeException e) {
            if (!Thread.currentThread().isInterrupted()) {
                LOG.warn("The check for overdue work failed", e);
                alerts.raise(
                        "blind " + clock.instant().truncatedTo(ChronoUnit.HOURS),
                        "The database cannot be read, so no job can run or be checked.");
            }
            return List.of();
        }
    }
}
