package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Transactions;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Exclusion;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One run: load from one snapshot, match, and publish in one transaction.
 *
 * <p>No lock or connection is held while matching, so a node that dies or stalls holds nobody up. Instead a result is
 * published only if no other was since its snapshot. A run that loses reports the winner if that had the same date, and
 * otherwise starts again. A {@link ManagedRun} takes the same steps one by one.
 */
public final class DailyRun {
    private static final Logger LOG = LoggerFactory.getLogger(DailyRun.class);

    private final Transactions transactions;
    private final Sources sources;
    private final Matchmaker matchmaker;
    private final InstantSource clock;
    private final LocalDate date;
    private Faults lastFaults = Faults.NONE;

    public DailyRun(
            Transactions transactions, Sources sources, Matchmaker matchmaker, InstantSource clock, LocalDate date) {
        this.transactions = transactions;
        this.sources = sources;
        this.matchmaker = matchmaker;
        this.clock = clock;
        this.date = date;
    }

    public RunRecord match() {
        return completed().orElseGet(() -> run(false));
    }

    public RunRecord topUp() {
        return run(completed().isPresent());
    }

    /** False if the date has not run. */
    public boolean withdraw() {
        return transactions.run(Isolation.LATEST, sql -> {
            sql.lock("publication");
            RunLog log = new RunLog(sql);
            if (log.completeOn(date).isEmpty()) {
                return false;
            }
            requireNoLaterDay(sql);
            PairTable.dropUnanswered(sql, date);
            log.withdraw(date);
            return true;
        });
    }

    Optional<RunRecord> completed() {
        return transactions.read(sql -> new RunLog(sql).completeOn(date));
    }

    private RunRecord run(boolean isTopUp) {
        long id = start(isTopUp);
        try {
            summarise();
            Optional<RunRecord> record = Optional.empty();
            while (record.isEmpty()) {
                RunInput input = load();
                DailyMatches matches =
                        isTopUp ? matchmaker.topUp(input.market(), date) : matchmaker.match(input.market(), date);
                record = publish(id, isTopUp, input.basis(), matches);
            }
            return record.get();
        } catch (RuntimeException | Error e) {
            recordFailure(id, e);
            throw e;
        }
    }

    /** Opens the run's record, and returns its id. */
    long start(boolean isTopUp) {
        return transactions.run(Isolation.LATEST, sql -> {
            requireNoLaterDay(sql);
            return new RunLog(sql).start(date, isTopUp, matchmaker.fingerprint(), clock.instant());
        });
    }

    void summarise() {
        transactions.write(sql -> Retention.summariseBefore(sql, cooldownStart()));
    }

    RunInput load() {
        return transactions.read(this::load);
    }

    /** Empty if another result was published since the snapshot, so that the run must start again. */
    Optional<RunRecord> publish(long id, boolean isTopUp, RunInput.Basis basis, DailyMatches matches) {
        Optional<RunRecord> record =
                transactions.run(Isolation.LATEST, sql -> publish(sql, id, isTopUp, basis, matches));
        record.filter(run -> run.faulty() > 0)
                .ifPresent(run -> LOG.warn(
                        "The run for {} left out {} faulty members; its record names them", date, run.faulty()));
        dropStaleStaging();
        return record;
    }

    /** The record of a run that finished this date first, in which case ours is dropped. */
    Optional<RunRecord> yieldToRival(Sql sql, long id) {
        RunLog log = new RunLog(sql);
        Optional<RunRecord> rival = log.completeOn(date);
        // It is our own if a commit that seemed to fail went through.
        if (rival.isPresent() && rival.get().id() != id) {
            log.discard(id);
        }
        return rival;
    }

    /** Nothing that was staged before a publication can follow it, whichever run staged it. */
    void dropStaleStaging() {
        try {
            transactions.write(StagedSnapshot::dropStale);
        } catch (DatabaseException e) {
            LOG.warn("Could not remove staging data; the next run will", e);
        }
    }

    /** Its pairs would be expired from the start, and could repeat the later day's. */
    void requireNoLaterDay(Sql sql) {
        new RunLog(sql).latestDay().filter(date::isBefore).ifPresent(later -> {
            throw new IllegalArgumentException(
                    date + " has expired, because " + later + " has run; if that was a mistake, withdraw it");
        });
    }

    private LocalDate cooldownStart() {
        return date.minusDays(matchmaker.cooldownDays());
    }

    private RunInput load(Sql sql) {
        // A parallel scan or a compiled plan only competes with our own reading of the rows.
        sql.execute("SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0");
        Loader loader = new Loader(sql, sources);
        MemberReader members = loader.members("m.active", date);
        lastFaults = new Faults(members.faulty(), members.faults());
        members.requireFewFaults();
        Market.Builder market = Market.builder().members(members.members());
        loader.addEveryonesPairs(market, cooldownStart());
        return new RunInput(
                market.build(),
                new RunInput.Basis(
                        lastFaults, loader.inactiveMembers(), new RunLog(sql).lastPublication(), Erasure.latest(sql)));
    }

    private Optional<RunRecord> publish(Sql sql, long id, boolean isTopUp, RunInput.Basis basis, DailyMatches matches) {
        RunLog log = new RunLog(sql);
        sql.lock("publication");
        Optional<RunRecord> rival = isTopUp ? Optional.empty() : yieldToRival(sql, id);
        if (rival.isPresent()) {
            return rival;
        }
        requireNoLaterDay(sql);
        if (isTopUp && log.completeOn(date).isEmpty()) {
            throw new IllegalStateException(date + " was withdrawn during its top-up");
        }
        if (log.lastPublication() != basis.publication()) {
            return Optional.empty();
        }
        PairTable.insert(sql, matches, log.publicationsOn(date));
        // From here to the commit nobody answers or is erased. It is left to last, so that they wait only a moment.
        Erasure.excludeWriters(sql);
        int dropped = PairTable.dropAnsweredBefore(sql, date, cooldownStart())
                + (Erasure.latest(sql) == basis.erasure() ? 0 : PairTable.dropErased(sql, date));
        Map<Exclusion, Integer> excluded = new HashMap<>(matches.report().excluded());
        if (basis.inactive() > 0) {
            excluded.put(Exclusion.INACTIVE, basis.inactive());
        }
        return Optional.of(log.complete(
                id,
                matches.report(),
                excluded,
                matches.report().rows() / 2 - dropped,
                basis.faults(),
                clock.instant()));
    }

    void recordFailure(long id, Throwable failure) {
        // A pool lends nothing to an interrupted thread.
        boolean interrupted = Thread.interrupted();
        try {
            transactions.write(
                    sql -> new RunLog(sql).fail(id, failure.getClass().getSimpleName(), lastFaults, clock.instant()));
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
