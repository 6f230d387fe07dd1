package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.internal.Transactions;
import dev.fairmatch.jdbi.internal.matching.StagedWorkers.Standing;
import dev.fairmatch.jdbi.staging.StagedWorker;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.PartitionedRun;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker that loads each snapshot once, and holds a partition only for as long as it keeps saying so. */
final class LeasedWorker implements StagedWorker {
    private static final Logger LOG = LoggerFactory.getLogger(LeasedWorker.class);

    private final Transactions transactions;
    private final Matchmaker matchmaker;
    private final String name;
    private final Duration lease;

    /** Keeps a heartbeat from writing an older standing over a newer one. */
    private final Lock reporting = new ReentrantLock();

    private volatile OptionalLong joined = OptionalLong.empty();
    private volatile Standing standing = Standing.IDLE;
    private Optional<PartitionedRun> run = Optional.empty();
    private boolean isAccepted;
    private boolean mustLoadAgain;

    LeasedWorker(Transactions transactions, Matchmaker matchmaker, String name, Duration lease) {
        this.transactions = transactions;
        this.matchmaker = matchmaker;
        this.name = name;
        this.lease = lease;
    }

    @Override
    public OptionalLong join() {
        Optional<StagedSnapshot> current = transactions.query(StagedSnapshot::current);
        if (current.isEmpty() || !joined.equals(OptionalLong.of(current.get().id()))) {
            forget();
            current.ifPresent(this::load);
        } else if (mustLoadAgain) {
            load(current.get());
        }
        if (!isAccepted && run.isPresent()) {
            current.flatMap(StagedSnapshot::fingerprint).ifPresent(this::compareWith);
        }
        return isAccepted ? joined : OptionalLong.empty();
    }

    @Override
    public void score(long snapshot, int partition) {
        if (!isAccepted
                || !joined.equals(OptionalLong.of(snapshot))
                || !transactions.query(sql -> new StagedWorkers(sql, snapshot).isOpenTo(name, partition))) {
            return;
        }
        try {
            standing = new Standing(partition, null, false);
            heartbeat();
            scoreAndStore(snapshot, partition);
        } finally {
            standing = Standing.IDLE;
        }
    }

    @Override
    public void heartbeat() {
        report(lease);
    }

    @Override
    public void leave() {
        report(Duration.ZERO);
        forget();
    }

    private void forget() {
        joined = OptionalLong.empty();
        standing = Standing.IDLE;
        run = Optional.empty();
        isAccepted = false;
    }

    private void load(StagedSnapshot snapshot) {
        joined = OptionalLong.of(snapshot.id());
        mustLoadAgain = false;
        if (!snapshot.rules().equals(matchmaker.fingerprint())) {
            refuse(
                    "its rules are [" + matchmaker.fingerprint() + "], but the manager's are [" + snapshot.rules()
                            + "]",
                    false);
            return;
        }
        try {
            heartbeat();
            run = transactions
                    .read(snapshot::load)
                    .map(loaded ->
                            matchmaker.partition(loaded.input().market(), snapshot.date(), snapshot.partitions()));
            standing = Standing.IDLE;
            if (run.isEmpty()) {
                refuse(
                        "it came too late: the snapshot can no longer be loaded, as happens when a member is erased",
                        true);
            }
        } catch (DatabaseException | CancellationException e) {
            // Until it succeeds it must not count as available, or the manager would wait for it for ever.
            standing = new Standing(
                    null, "it could not load the snapshot, and is trying again; its log has the cause", false);
            mustLoadAgain = true;
            throw e;
        } catch (RuntimeException | Error e) {
            refuse("it could not prepare the run: " + e.getClass().getSimpleName(), false);
            throw e;
        }
    }

    private void compareWith(String managers) {
        isAccepted = run.orElseThrow().fingerprint().equals(managers);
        if (!isAccepted) {
            run = Optional.empty();
            refuse("its filters or scorer answer differently from the manager's; deploy the same code on both", false);
        }
    }

    private void refuse(String cause, boolean isLate) {
        LOG.warn("Worker {} is refused, because {}", name, cause);
        standing = new Standing(null, cause, isLate);
        heartbeat();
    }

    /** A result that cannot be stored counts as a failure too, or its partition would be scored for ever. */
    private void scoreAndStore(long snapshot, int partition) {
        try {
            byte[] result = run.orElseThrow().score(partition);
            transactions.write(sql -> new StagedPartitions(sql, snapshot).save(partition, result, name));
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | Error e) {
            // Not the message, which may name a member.
            String failure = e.getClass().getSimpleName() + " on " + name;
            transactions.write(sql -> new StagedPartitions(sql, snapshot).countFailure(partition, failure));
            standing = Standing.IDLE;
            heartbeat();
            throw e;
        }
    }

    private void report(Duration aliveFor) {
        reporting.lock();
        try {
            joined.ifPresent(snapshot ->
                    transactions.write(sql -> new StagedWorkers(sql, snapshot).report(name, standing, aliveFor)));
        } finally {
            reporting.unlock();
        }
    }
}
