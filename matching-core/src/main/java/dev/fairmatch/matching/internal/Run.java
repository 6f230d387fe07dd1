package dev.fairmatch.matching.internal;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Candidate;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Phase;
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
import java.util.stream.IntStream;

/** One run, on the thread that made it: snapshot, shortlists and, for matches, allocation. */
public final class Run {
    private final Rules rules;
    private final Progress progress;
    private final Workers workers;
    private final Snapshot snapshot;
    private final Search search;

    public Run(
            Settings settings, List<Member> members, PairLog blocks, PairLog history, LocalDate date, boolean isTopUp) {
        this.rules = settings.rules();
        this.progress = new Progress(settings.clock(), settings.listener());
        this.workers = new Workers(settings.executor(), settings.threads());
        this.snapshot = new Snapshot(members, blocks, history, date, isTopUp, rules, workers);
        this.search = new Search(snapshot, settings.kernel(), workers);
    }

    public ResultRows<Match> matches() {
        return rowsOf(allocate());
    }

    /** Fills the room that the date's introductions in this history have left. */
    public ResultRows<Match> topUp(PairLog history, LocalDate date) {
        int[] taken = history.partnersOn(date, snapshot.participants());
        progress.begin(Phase.ALLOCATE);
        return rowsOf(new Allocator(rules)
                .topUp(snapshot, search, workers, member -> Math.max(0, rules.perMember() - taken[member])));
    }

    /** Empty unless a participant has this id. */
    public List<Candidate> shortlistOf(String memberId, int top) {
        int[] askers = IntStream.range(0, snapshot.size())
                .filter(member -> snapshot.participant(member).id().equals(memberId))
                .toArray();
        progress.begin(Phase.SHORTLIST);
        int[][] lists = search.shortlistsOf(askers, Order.upTo(snapshot.size()), top);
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

    /** Ends the run. */
    public RunReport report(ResultRows<?> rows) {
        return new RunReport(
                snapshot.size(),
                snapshot.excluded(),
                rows.membersWithRows(),
                rows.size(),
                snapshot.unknownIds(),
                search.kernelName(),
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

    private Ledger allocate() {
        Allocator allocator = new Allocator(rules);
        int[][] shortlists = findShortlists(allocator.depth());
        progress.begin(Phase.ALLOCATE);
        return allocator.allocate(snapshot, search, workers, shortlists, progress::advance);
    }

    private int[][] findShortlists(int depth) {
        progress.begin(Phase.SHORTLIST);
        return search.shortlists(depth, progress::advance);
    }
}
