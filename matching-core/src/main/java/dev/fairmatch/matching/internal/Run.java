package dev.fairmatch.matching.internal;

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
import java.util.List;

/** One run, on the thread that made it: snapshot, shortlists and, for matches, allocation. */
public final class Run {
    private final Rules rules;
    private final Progress progress;
    private final Workers workers;
    private final Snapshot snapshot;
    private final Search search;

    public Run(Settings settings, List<Member> members, PairLog blocks, PairLog history, LocalDate date) {
        this.rules = settings.rules();
        this.progress = new Progress(settings.clock(), settings.listener());
        this.workers = new Workers(settings.executor(), settings.threads());
        this.snapshot = new Snapshot(members, blocks, history, date, rules, workers);
        this.search = new Search(snapshot, settings.kernel(), workers);
    }

    public ResultRows<Match> matches() {
        Ledger ledger = allocate();
        List<String> slots = ledger.slotNames();
        return new ResultRows<>(
                snapshot,
                workers,
                ledger::count,
                ledger::partner,
                ledger::slot,
                (member, partner, slot, score) -> new Match(member, partner, slots.get(slot), score));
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
