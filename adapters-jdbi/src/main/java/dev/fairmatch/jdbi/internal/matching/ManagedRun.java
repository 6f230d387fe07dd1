package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Transactions;
import dev.fairmatch.jdbi.internal.matching.StagedSnapshot.Loaded;
import dev.fairmatch.jdbi.staging.StagedProgress;
import dev.fairmatch.jdbi.staging.StagedRun;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.PartitionedRun;
import dev.fairmatch.matching.StageException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A {@link DailyRun} whose snapshot is staged and whose partitions anyone may score. The staging belongs to no manager: one
 * that restarts, or a second that starts beside the first, takes it up, and only one of them gets to publish.
 */
final class ManagedRun implements StagedRun {
    private final Transactions transactions;
    private final Matchmaker matchmaker;
    private final DailyRun day;
    private final LocalDate date;
    private final int partitions;
    private final long id;

    private Optional<RunRecord> record;
    private boolean hasFrozen;
    private volatile Optional<Prepared> prepared = Optional.empty();
    private Optional<DailyMatches> matches = Optional.empty();

    private record Prepared(StagedSnapshot snapshot, RunInput.Basis basis, PartitionedRun run) {}

    private static final class MissingResult extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    ManagedRun(Transactions transactions, Matchmaker matchmaker, DailyRun day, LocalDate date, int partitions) {
        this.transactions = transactions;
        this.matchmaker = matchmaker;
        this.day = day;
        this.date = date;
        this.partitions = partitions;
        this.record = day.completed();
        this.id = record.map(RunRecord::id).orElseGet(() -> day.start(false));
    }

    @Override
    public void expire() {
        day.dropStaleStaging();
        if (record.isEmpty()) {
            day.summarise();
        }
    }

    @Override
    public void freeze() {
        prepared = Optional.empty();
        matches = Optional.empty();
        while (prepared.isEmpty() && !isOver()) {
            Optional<Loaded> loaded = transactions
                    .read(sql -> resumable(sql).flatMap(snapshot -> snapshot.load(sql)))
                    .or(this::stage);
            loaded.ifPresent(this::prepare);
        }
        hasFrozen = true;
    }

    @Override
    public Optional<StagedProgress> progress() {
        return prepared.flatMap(
                ready -> transactions.read(sql -> new StagedPartitions(sql, ready.snapshot.id()).progress()));
    }

    @Override
    public void score(int partition) {
        prepared.ifPresent(ready -> {
            byte[] result = ready.run.score(partition);
            transactions.write(
                    sql -> new StagedPartitions(sql, ready.snapshot.id()).save(partition, result, "the manager"));
        });
    }

    @Override
    public void allocate() {
        try {
            matches = prepared.filter(ready ->
                            progress().filter(StagedProgress::isFinished).isPresent())
                    .map(ready -> ready.run.allocate(() -> IntStream.range(0, ready.run.partitions())
                            .mapToObj(partition -> resultOf(ready.snapshot, partition))
                            .iterator()));
        } catch (MissingResult e) {
            matches = Optional.empty();
        }
    }

    @Override
    public Optional<RunRecord> publish() {
        if (record.isEmpty() && matches.isPresent()) {
            RunInput.Basis basis = prepared.orElseThrow().basis;
            prepared = Optional.empty();
            record = day.publish(id, false, basis, matches.get());
        } else {
            day.dropStaleStaging();
        }
        return record;
    }

    @Override
    public void fail(Throwable cause) {
        day.recordFailure(id, cause);
        try {
            // A run that another has overtaken did not fail its date.
            if (transactions
                    .run(Isolation.LATEST, sql -> day.yieldToRival(sql, id))
                    .isPresent()) {
                day.dropStaleStaging();
            }
            // The host will mend the stage or the member, and a restart must then see the mended one.
            if (cause instanceof StageException
                    || progress().flatMap(StagedProgress::failure).isPresent()) {
                prepared.ifPresent(ready -> transactions.write(ready.snapshot::drop));
            }
        } catch (RuntimeException e) {
            cause.addSuppressed(e);
        }
    }

    private boolean isOver() {
        record = record.or(() -> transactions.run(Isolation.LATEST, sql -> {
            Optional<RunRecord> rival = day.yieldToRival(sql, id);
            if (rival.isEmpty()) {
                day.requireNoLaterDay(sql);
            }
            return rival;
        }));
        return record.isPresent();
    }

    private Optional<StagedSnapshot> resumable(Sql sql) {
        Optional<StagedSnapshot> current = StagedSnapshot.current(sql);
        Optional<StagedSnapshot> ours = current.filter(
                snapshot -> snapshot.date().equals(date) && snapshot.rules().equals(matchmaker.fingerprint()));
        if (current.isPresent() && ours.isEmpty()) {
            requireFirstFreeze(current.get());
        }
        return ours.filter(StagedSnapshot::isLoadable);
    }

    /** Empty if another manager staged the same run while this one was reading. */
    private Optional<Loaded> stage() {
        RunInput input = day.load();
        return transactions.run(Isolation.LATEST, sql -> {
            StagedSnapshot.lock(sql);
            return resumable(sql).isPresent()
                    ? Optional.empty()
                    : Optional.of(StagedSnapshot.write(sql, input, date, matchmaker.fingerprint(), partitions));
        });
    }

    /** The snapshot is committed by now, so workers load it meanwhile. */
    private void prepare(Loaded loaded) {
        StagedSnapshot snapshot = loaded.snapshot();
        PartitionedRun run;
        try {
            run = matchmaker.partition(loaded.input().market(), date, snapshot.partitions());
        } catch (StageException | IllegalArgumentException e) {
            transactions.write(snapshot::drop);
            throw e;
        }
        if (transactions.run(Isolation.LATEST, sql -> snapshot.seal(sql, run.fingerprint()))) {
            prepared = Optional.of(new Prepared(snapshot, loaded.input().basis(), run));
        } else {
            requireFirstFreeze(snapshot);
            transactions.write(snapshot::drop);
        }
    }

    /** The later run wins. If the earlier took the staging back, they could take turns for ever. */
    private void requireFirstFreeze(StagedSnapshot other) {
        if (hasFrozen) {
            throw new IllegalStateException("the run for " + date + " was replaced by one for " + other.date()
                    + (other.date().equals(date) ? " with other rules" : ""));
        }
    }

    private byte[] resultOf(StagedSnapshot snapshot, int partition) {
        return transactions
                .read(sql -> new StagedPartitions(sql, snapshot.id()).result(partition))
                .orElseThrow(MissingResult::new);
    }
}
