package dev.fairmatch.jdbi.internal.alerts;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Transactions;
import dev.fairmatch.jdbi.internal.Values;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends each subject's alert from one node. Its text is stored until it has gone, so that any node can send it again after a
 * failure or a crash. While the database is away, each node sends it for itself. Never throws.
 */
public final class Alerts {
    private static final Logger LOG = LoggerFactory.getLogger(Alerts.class);

    /** Longer than a sender's own retries. */
    private static final Duration RESEND_AFTER = Duration.ofMinutes(5);

    /** A cause that still stands after this long is raised again. */
    private static final Duration FORGET_AFTER = Duration.ofDays(90);

    private final Transactions transactions;
    private final InstantSource clock;
    private final Consumer<String> sink;
    private final Set<String> sentWithoutDatabase = ConcurrentHashMap.newKeySet();

    private record Unsent(String subject, String text) {}

    public Alerts(Transactions transactions, InstantSource clock, Consumer<String> sink) {
        this.transactions = transactions;
        this.clock = clock;
        this.sink = sink;
    }

    public void raise(String subject, String text) {
        raise(List.of(subject), fresh -> text);
    }

    /** Sends one text about those of the subjects that are new, if any. */
    void raise(List<String> subjects, Function<List<String>, String> text) {
        List<String> wanted = subjects.stream()
                .filter(subject -> !sentWithoutDatabase.contains(subject))
                .sorted()
                .toList();
        if (wanted.isEmpty()) {
            return;
        }
        Optional<Unsent> claimed;
        try {
            claimed = transactions.run(Isolation.LATEST, sql -> claim(sql, wanted, text));
        } catch (RuntimeException e) {
            if (send(text.apply(wanted))) {
                sentWithoutDatabase.addAll(wanted);
            }
            return;
        }
        claimed.ifPresent(this::deliver);
    }

    /** Takes one at a time, so that a sink that is down costs a check little. */
    void resend() {
        try {
            Optional<Unsent> next;
            do {
                next = transactions.run(
                        Isolation.LATEST,
                        sql -> Sql.list(
                                        sql.query("""
                        UPDATE $schema.alert SET tried_at = :now
                        WHERE subject = (SELECT subject FROM $schema.alert WHERE unsent IS NOT NULL AND tried_at < :limit
                                         ORDER BY tried_at LIMIT 1 FOR UPDATE SKIP LOCKED)
                        RETURNING subject, unsent
                        """)
                                                .bind("now", clock.instant())
                                                .bind("limit", clock.instant().minus(RESEND_AFTER)),
                                        row -> new Unsent(row.getString(1), row.getString(2)))
                                .stream()
                                .findFirst());
            } while (next.isPresent() && deliver(next.get()));
        } catch (RuntimeException e) {
            LOG.debug("Unsent alerts could not be read", e);
        }
    }

    void forgetOld() {
        try {
            transactions.write(sql -> sql.update("DELETE FROM $schema.alert WHERE unsent IS NULL AND tried_at < :limit")
                    .bind("limit", clock.instant().minus(FORGET_AFTER))
                    .execute());
        } catch (RuntimeException e) {
            LOG.debug("Old alerts could not be deleted", e);
        }
    }

    private Optional<Unsent> claim(Sql sql, List<String> subjects, Function<List<String>, String> text) {
        List<String> fresh = sql.list(
                "INSERT INTO $schema.alert (subject, tried_at) SELECT * FROM $given ON CONFLICT DO NOTHING RETURNING subject",
                Given.rows(subjects)
                        .text("subject", same -> same)
                        .optional("now", "timestamptz", subject -> Optional.of(Values.storable(clock.instant()))),
                row -> row.getString(1));
        Optional<Unsent> alert = fresh.stream().findFirst().map(first -> new Unsent(first, text.apply(fresh)));
        alert.ifPresent(one -> setUnsent(sql, one.subject, one.text));
        return alert;
    }

    private boolean deliver(Unsent alert) {
        boolean sent = send(alert.text);
        try {
            if (sent) {
                transactions.write(sql -> setUnsent(sql, alert.subject, null));
            }
        } catch (RuntimeException e) {
            LOG.debug("An alert was sent, and may be sent again", e);
        }
        return sent;
    }

    private boolean send(String text) {
        try {
            sink.accept(text);
            return true;
        } catch (RuntimeException | Error e) {
            LOG.error("This alert could not be sent: {}", text, e);
            return false;
        }
    }

    private static void setUnsent(Sql sql, String subject, @Nullable String text) {
        sql.update("UPDATE $schema.alert SET unsent = :text WHERE subject = :subject")
                .bind("text", text)
                .bind("subject", subject)
                .execute();
    }
}
