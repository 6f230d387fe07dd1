package dev.fairmatch.jdbi.internal.matching;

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
 * otherwise starts again.
 */
public final class DailyRun {
    private static final Logger LOG = LoggerFactory.getLogger(DailyRun.class);

    private final Transactions transactions;
    private final Sources sources;
    private final Matchmaker matchmaker;
    private final InstantSource clock;
    private final LocalDate date;
    private Optional<MemberReader> lastRead = Optional.empty();

    private record Input(Market market, MemberReader members, int inactive, long publication, long erasure) {}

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

    private Optional<RunRecord> completed() {
        return transactions.read(sql -> new RunLog(sql).completeOn(date));
    }

    private RunRecord run(boolean isTopUp) {
        long id = transactions.run(Isolation.LATEST, sql -> {
            requireNoLaterDay(sql);
            return new RunLog(sql).start(date, isTopUp, matchmaker.fingerprint(), clock.instant());
        });
        try {
            transactions.write(sql -> Retention.summariseBefore(sql, cooldownStart()));
            Optional<RunRecord> record = Optional.empty();
            while (record.isEmpty()) {
                Input input = transactions.read(this::load);
                DailyMatches matches =
                        isTopUp ? matchmaker.topUp(input.market, date) : matchmaker.match(input.market, date);
                record = transactions.run(Isolation.LATEST, sql -> publish(sql, id, isTopUp, input, matches));
            }
            if (record.get().faulty() > 0) {
                LOG.warn(
                        "The run for {} left out {} faulty members; its record names them",
                        date,
                        record.get().faulty());
            }
            return record.get();
        } catch (RuntimeException | Error e) {
            recordFailure(id, e);
            throw e;
        }
    }

    /** Its pairs would be expired from the start, and could repeat the later day's. */
    private void requireNoLaterDay(Sql sql) {
        new RunLog(sql).latestDay().filter(date::isBefore).ifPresent(later -> {
            throw new IllegalArgumentException(
                    date + " has expired, because " + later + " has run; if that was a mistake, withdraw it");
        });
    }

    private LocalDate cooldownStart() {
        return date.minusDays(matchmaker.cooldownDays());
    }

    private Input load(Sql sql) {
        // A parallel scan or a compiled plan only competes with our own reading of the rows.
        sql.execute("SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0");
        Loader loader = new Loader(sql, sources);
        MemberReader members = loader.members("m.active", date);
        lastRead = Optional.of(members);
        members.requireFewFaults();
        Market.Builder market = Market.builder().members(members.members());
        loader.addEveryonesPairs(market, cooldownStart());
        return new Input(
                market.build(),
                members,
                loader.inactiveMembers(),
                new RunLog(sql).lastPublication(),
                Erasure.latest(sql));
    }

    private Optional<RunRecord> publish(Sql sql, long id, boolean isTopUp, Input input, DailyMatches matches) {
        RunLog log = new RunLog(sql);
        sql.lock("publication");
        Optional<RunRecord> rival = isTopUp ? Optional.empty() : log.completeOn(date);
        if (rival.isPresent()) {
            log.discard(id);
            return rival;
        }
        requireNoLaterDay(sql);
        if (isTopUp && log.completeOn(date).isEmpty()) {
            throw new IllegalStateException(date + " was withdrawn during its top-up");
        }
        if (log.lastPublication() != input.publication) {
            return Optional.empty();
        }
        PairTable.insert(sql, matches, log.publicationsOn(date));
        // From here to the commit nobody answers or is erased. It is left to last, so that they wait only a moment.
        Erasure.excludeWriters(sql);
        int dropped = PairTable.dropAnsweredBefore(sql, date, cooldownStart())
                + (Erasure.latest(sql) == input.erasure ? 0 : PairTable.dropErased(sql, date));
        Map<Exclusion, Integer> excluded = new HashMap<>(matches.report().excluded());
        if (input.inactive > 0) {
            excluded.put(Exclusion.INACTIVE, input.inactive);
        }
        return Optional.of(log.complete(
                id, matches.report(), excluded, matches.report().rows() / 2 - dropped, input.members, clock.instant()));
    }

    private void recordFailure(long id, Throwable failure) {
        // A pool lends nothing to an interrupted thread.
        boolean interrupted = Thread.interrupted();
        try {
            transactions.write(
                    sql -> new RunLog(sql).fail(id, failure.getClass().getSimpleName(), lastRead, clock.instant()));
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
