package dev.fairmatch.matching.internal;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Candidate;
import dev.fairmatch.matching.CongestionScorer;
import dev.fairmatch.matching.Explanation;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Phase;
import dev.fairmatch.matching.RunListener;
import dev.fairmatch.matching.RunReport;
import dev.fairmatch.matching.internal.allocation.Allocator;
import dev.fairmatch.matching.internal.allocation.Ledger;
import dev.fairmatch.matching.internal.search.Search;
import dev.fairmatch.matching.internal.snapshot.PairLog;
import dev.fairmatch.matching.internal.snapshot.Rules;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run, on the thread that made it: snapshot, shortlists and, for matches, allocation. */
public final class Run {
    private final Settings settings;
    private final Rules rules;
    private final Progress progress;
    private final Workers workers;

    private Snapshot snapshot;
    private boolean isFitted;
    private @Nullable Allocator allocator;

    public Run(
            Settings settings, List<Member> members, PairLog blocks, PairLog history, LocalDate date, boolean isTopUp) {
        this(settings, workers -> new Snapshot(members, blocks, history, date, isTopUp, settings.rules(), workers));
    }

    private Run(Settings settings, Function<Workers, Snapshot> snapshot) {
        this.settings = settings;
        this.rules = settings.rules();
        this.progress = new Progress(settings.clock(), settings.listener());
        this.workers = new Workers(settings.executor(), settings.threads());
        this.snapshot = snapshot.apply(workers);
    }

    /** Does a whole run, and tells the listener how it ended. */
    public static <T> T reported(RunListener listener, Supplier<T> run, Function<T, RunReport> reportOf) {
        try {
            T result = run.get();
            Progress.notify(false, () -> listener.onFinished(reportOf.apply(result)));
            return result;
        } catch (RuntimeException e) {
            Progress.notify(false, () -> listener.onFailed(e));
            throw e;
        }
    }

    public ResultRows<Match> matches() {
        return matches(findShortlists(depth()));
    }

    /** Allocates from shortlists that are {@link #depth} long. */
    public ResultRows<Match> matches(int[][] shortlists) {
        progress.begin(Phase.ALLOCATE);
        return rowsOf(allocator().allocate(snapshot, search(), workers, shortlists, progress::advance));
    }

    /** Fills the room that the date's introductions in this history have left. */
    public ResultRows<Match> topUp(PairLog history, LocalDate date) {
        int[] taken = history.partnersOn(date, snapshot.participants());
        fitted();
        progress.begin(Phase.ALLOCATE);
        return rowsOf(allocator().topUp(snapshot, search(), workers, taken));
    }

    /** Empty unless a participant has this id. */
    public List<Candidate> shortlistOf(String memberId, int top) {
        int[] askers = indexOf(memberId).toArray();
        fitted();
        progress.begin(Phase.SHORTLIST);
        int[][] lists = search().shortlistsOf(askers, Order.upTo(snapshot.size()), top);
        progress.end();
        List<Candidate> shortlist = new ArrayList<>();
        for (int asker : askers) {
            for (int candidate : lists[asker]) {
                shortlist.add(new Candidate(
                        memberId,
                        snapshot.participant(candidate).id(),
                        shortlist.size() + 1,
                        snapshot.score(asker, candidate)));
            }
        }
        return List.copyOf(shortlist);
    }

    public ResultRows<Candidate> shortlists(int top) {
        int[][] lists = findShortlists(top);
        return new ResultRows<>(
                snapshot,
                workers,
                member -> lists[member].length,
                (member, place) -> lists[member][place],
                (member, place) -> place + 1,
                Candidate::new);
    }

    public Explanation explain(String participantId, Function<String, List<Match>> matchesOf) {
        progress.end();
        return new Explainer(snapshot, rules, matchesOf)
                .explain(indexOf(participantId).findFirst().orElseThrow());
    }

    /** Ends the run. */
    public RunReport report(ResultRows<?> rows) {
        return new RunReport(
                snapshot.size(),
                snapshot.excluded(),
                rows.membersWithRows(),
                rows.size(),
                snapshot.unknownIds(),
                search().kernelName(),
                progress.end());
    }

    private ResultRows<Match> rowsOf(Ledger ledger) {
        List<String> slots = ledger.slotNames();
        return new ResultRows<>(
                snapshot,
                workers,
                ledger::count,
                ledger::partner,
                ledger::slot,
                (member, partner, slot, score) -> new Match(member, partner, slots.get(slot), score));
    }

    /** A run for the calling thread, on the scores that this one has {@link #fitted}. */
    Run resume() {
        Run resumed = new Run(settings, workers -> snapshot);
        resumed.isFitted = isFitted;
        resumed.allocator = allocator;
        return resumed;
    }

    int depth() {
        return allocator().depth();
    }

    String fingerprint() {
        return rules.fingerprint();
    }

    /** Left until scores are needed, since an explanation takes them from the matches. */
    Snapshot fitted() {
        if (!isFitted && rules.scorer() instanceof CongestionScorer scorer) {
            snapshot = snapshot.withBiases(Congestion.biases(snapshot, settings.kernel(), workers, scorer));
        }
        isFitted = true;
        return snapshot;
    }

    Search search() {
        return new Search(snapshot, settings.kernel(), workers);
    }

    private Allocator allocator() {
        if (allocator == null) {
            allocator = new Allocator(rules, snapshot.participants());
        }
        return allocator;
    }

    private int[][] findShortlists(int depth) {
        fitted();
        progress.begin(Phase.SHORTLIST);
        return search().shortlists(depth, progress::advance);
    }

    private IntStream indexOf(String memberId) {
        return IntStream.range(0, snapshot.size())
                .filter(member -> snapshot.participant(member).id().equals(memberId));
    }
}
