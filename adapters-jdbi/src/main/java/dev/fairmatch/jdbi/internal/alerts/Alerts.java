package dev.fairmatch.jdbi.internal.alerts;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.Transactions;
import dev.fairmatch.jdbi.internal.Values;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends each subject's alert once among all nodes. While the database is away, each node sends it once. Never throws. */
public final class Alerts {
    private static final Logger LOG = LoggerFactory.getLogger(Alerts.class);

    private final Transactions transactions;
    private final InstantSource clock;
    private final Consumer<String> sink;
    private final Set<String> raisedWithoutDatabase = ConcurrentHashMap.newKeySet();

    public Alerts(Transactions transactions, InstantSource clock, Consumer<String> sink) {
        this.transactions = transactions;
        this.clock = clock;
        this.sink = sink;
    }

    public void raise(String subject, String text) {
        raise(List.of(subject), fresh -> text);
    }

    /** Sends one text about those of the subjects that are new, if any. If that fails, they stay new. */
    void raise(List<String> subjects, Function<List<String>, String> text) {
        List<String> fresh = claim(subjects.stream()
                .filter(subject -> !raisedWithoutDatabase.contains(subject))
                .sorted()
                .toList());
        if (fresh.isEmpty()) {
            return;
        }
        try {
            sink.accept(text.apply(fresh));
        } catch (RuntimeException e) {
            LOG.error("This alert could not be sent: {}", text.apply(fresh), e);
            fresh.forEach(raisedWithoutDatabase::remove);
            try {
                transactions.write(sql -> sql.update(
                        "DELETE FROM $schema.alert USING $given WHERE alert.subject = given.subject",
                        Given.rows(fresh).text("subject", same -> same)));
            } catch (RuntimeException unreachable) {
                LOG.debug("The alert will not be raised again", unreachable);
            }
        }
    }

    private List<String> claim(List<String> subjects) {
        Given<String> given = Given.rows(subjects)
                .text("subject", same -> same)
                .optional("now", "timestamptz", subject -> Optional.of(Values.storable(clock.instant())));
        try {
            return subjects.isEmpty()
                    ? subjects
                    : transactions.run(
                            Isolation.LATEST,
                            sql -> sql.list(
                                    "INSERT INTO $schema.alert (subject, raised_at) SELECT * FROM $given ON CONFLICT DO NOTHING RETURNING subject",
                                    given,
                                    row -> row.getString(1)));
        } catch (RuntimeException e) {
            return subjects.stream().filter(raisedWithoutDatabase::add).toList();
        }
    }
}
