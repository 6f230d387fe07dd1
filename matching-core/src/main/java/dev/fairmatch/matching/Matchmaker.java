package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import dev.fairmatch.internal.vector.Kernel;
import dev.fairmatch.matching.internal.Partitions;
import dev.fairmatch.matching.internal.ResultRows;
import dev.fairmatch.matching.internal.Run;
import dev.fairmatch.matching.internal.Settings;
import dev.fairmatch.matching.internal.snapshot.Admission;
import dev.fairmatch.matching.internal.snapshot.Rules;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes a day's introductions. Immutable and thread-safe; it owns no threads and needs no closing.
 *
 * <p>In {@link Mode#MUTUAL} mode the result is:
 *
 * <ol>
 *   <li><b>Eligible.</b> Every pair passes every filter, both ways.
 *   <li><b>Exact.</b> Shortlists hold the true top scores.
 *   <li><b>Mutual.</b> If A has B, then B has A, in the same slot and with the same score.
 *   <li><b>Capped.</b> Nobody has more than their cap, or two matches in one slot other than {@code extra}.
 *   <li><b>Stable.</b> No two eligible members score each other above both their best matches.
 *   <li><b>Full.</b> No two eligible members who haven't met both end with room.
 *   <li><b>Covering.</b> Nobody ends with nothing while an eligible member could give up a match, other than their
 *       best, with someone who has another or who was introduced more recently.
 *   <li><b>Repeatable.</b> Only the market, the date and the settings decide it: never input order, threads or kernel.
 * </ol>
 *
 * <p>To cancel a run, interrupt the thread that started it, as {@code Future.cancel(true)} does.
 */
public final class Matchmaker {
    private static final int MAX_SHORTLIST = 1000;
    private static final int MAX_PARTITIONS = 100_000;

    private final Settings settings;

    private Matchmaker(Settings settings) {
        this.settings = settings;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Matches members who have no blocks and no history. */
    public DailyMatches match(Iterable<Member> members, LocalDate date) {
        return match(Market.of(members), date);
    }

    /**
     * Matches a market.
     *
     * @param date the business date, which decides ages and cooldowns; take it in the service's own time zone
     * @throws IllegalArgumentException if two members share an id, or two participants differ in {@link TraitSet}
     * @throws StageException if a stage throws, or answers with a number that is not finite
     * @throws CancellationException if this thread is interrupted, which it stays; no stage is running by then
     */
    public DailyMatches match(Market market, LocalDate date) {
        return matches(market, date, false, Run::matches);
    }

    /**
     * Fills the room that a date has left, for newcomers and for members who were mended since its run. The market's history
     * must hold that date's introductions, which stay as they are. Those who have none choose first.
     *
     * @return only the new matches, all in the slot {@link Slot#EXTRA}
     * @throws IllegalStateException in one-way mode; otherwise fails as {@link #match} does
     */
    public DailyMatches topUp(Market market, LocalDate date) {
        if (mode() != Mode.MUTUAL) {
            throw new IllegalStateException("only mutual matches can be topped up");
        }
        return matches(market, date, true, run -> run.topUp(market.history(), date));
    }

    /**
     * Freezes a market, and splits its scoring so that machines can share it. The time grows linearly with the market,
     * unless the scorer is congestion-aware. Fails as {@link #match} does.
     *
     * @param partitions from 1 to 100,000; several for each machine, so that none waits long for the last
     */
    public PartitionedRun partition(Market market, LocalDate date, int partitions) {
        Require.between(1, MAX_PARTITIONS, partitions, "the number of partitions");
        return new PartitionedRun(
                new Partitions(start(market, date, false), partitions), settings.listener(), date, mode());
    }

    /** Finds each participant's {@code top} (1 to 1,000) best eligible candidates. Fails as {@link #match} does. */
    public Shortlists shortlist(Market market, LocalDate date, int top) {
        Require.between(1, MAX_SHORTLIST, top, "top");
        return Run.reported(
                settings.listener(),
                () -> {
                    Run run = start(market, date, false);
                    ResultRows<Candidate> rows = run.shortlists(top);
                    return new Shortlists(rows, run.report(rows));
                },
                Shortlists::report);
    }

    /**
     * Finds one member's {@code top} best eligible candidates, in time that grows linearly with the market. As in a {@link
     * #topUp}, the date's own introductions bar their pairs. Empty if the member takes no part.
     */
    public List<Candidate> shortlistOf(String memberId, Market market, LocalDate date, int top) {
        Require.between(1, MAX_SHORTLIST, top, "top");
        return start(market, date, true).shortlistOf(Require.present(memberId, "memberId"), top);
    }

    /** A member as a run on this date would see them; empty if they would be left out. */
    public Optional<Participant> participant(Member member, LocalDate date) {
        return new Admission(List.of(member), date, settings.rules())
                .participants().stream().findFirst();
    }

    /** Those who would take part in a run on this date, in the order of their ids. */
    public List<Participant> participants(Market market, LocalDate date) {
        return List.copyOf(new Admission(market.members(), date, settings.rules()).participants());
    }

    /**
     * Explains a member's part in a result that this matchmaker made of this market. The time grows linearly with the market.
     *
     * @throws IllegalArgumentException if no member has this id
     */
    public Explanation explain(String memberId, Market market, DailyMatches matches) {
        return explain(memberId, market, matches.date(), matches::of);
    }

    /** The same for a result that the host has kept, which {@code matchesOf} gives by member id. */
    public Explanation explain(
            String memberId, Market market, LocalDate date, Function<String, List<Match>> matchesOf) {
        Member member = market.members().stream()
                .filter(one -> one.id().equals(memberId))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no member has the id " + memberId));
        Optional<Exclusion> exclusion = new Admission(List.of(member), date, settings.rules())
                .excluded().keySet().stream().findFirst();
        return exclusion.isPresent()
                ? new Explanation(memberId, exclusion, List.of(), 0, List.of(), 0, 0)
                : start(market, date, false).explain(memberId, matchesOf);
    }

    /** See {@link Scorer#dependsOnEveryone}. */
    public boolean scoresDependOnEveryone() {
        return settings.rules().scorer().dependsOnEveryone();
    }

    public Mode mode() {
        return settings.rules().mode();
    }

    public int cooldownDays() {
        return settings.rules().cooldownDays();
    }

    /** Text that tells whether two matchmakers have the same rules. Threads, kernel and listener are not part of it. */
    public String fingerprint() {
        return settings.rules().fingerprint();
    }

    private DailyMatches matches(
            Market market, LocalDate date, boolean isTopUp, Function<Run, ResultRows<Match>> work) {
        return Run.reported(
                settings.listener(),
                () -> {
                    Run run = start(market, date, isTopUp);
                    ResultRows<Match> rows = work.apply(run);
                    return new DailyMatches(date, mode(), rows, run.report(rows));
                },
                DailyMatches::report);
    }

    private Run start(Market market, LocalDate date, boolean isTopUp) {
        Require.present(market, "market");
        return new Run(
                settings, market.members(), market.blocks(), market.history(), Require.present(date, "date"), isTopUp);
    }

    /** Every option has a default, and a bad value is refused at once. Not thread-safe. */
    public static final class Builder {

        private final List<CandidateFilter> filters = new ArrayList<>();
        private Scorer scorer = Scorer.cosine();
        private DiversitySelector selector = DiversitySelector.bestDiverseSurprise();
        private Mode mode = Mode.MUTUAL;
        private int perMember = 3;
        private @Nullable Integer shortlist;
        private int cooldownDays = 30;
        private int minimumAge = 18;
        private DefaultSeeks defaultSeeks = DefaultSeeks.NONE;
        private long seed;
        private KernelChoice kernel = KernelChoice.AUTO;
        private int threads = Runtime.getRuntime().availableProcessors();
        private Executor executor = ForkJoinPool.commonPool();
        private InstantSource clock = InstantSource.system();
        private RunListener listener = (phase, fraction) -> {};

        private Builder() {}

        /** Adds a filter to the gender, age, distance, block and history filters, which always apply. */
        public Builder filter(CandidateFilter filter) {
            filters.add(Require.present(filter, "filter"));
            return this;
        }

        /** By default, {@link Scorer#cosine}. */
        public Builder scorer(Scorer scorer) {
            this.scorer = Require.present(scorer, "scorer");
            return this;
        }

        /** By default, {@link DiversitySelector#bestDiverseSurprise}. */
        public Builder selector(DiversitySelector selector) {
            this.selector = Require.present(selector, "selector");
            return this;
        }

        /** By default, {@link Mode#MUTUAL}. */
        public Builder mode(Mode mode) {
            this.mode = Require.present(mode, "mode");
            return this;
        }

        /** The cap on a member's matches in a day, unless they have their own; from 1 to 100. By default, 3. */
        public Builder perMember(int perMember) {
            this.perMember = Require.between(1, Member.MAX_MATCHES, perMember, "the matches per member");
            return this;
        }

        /** How many top candidates the selector draws on, from 1 to 1,000. By default 30, or the cap if that is more. */
        public Builder shortlist(int shortlist) {
            this.shortlist = Require.between(1, MAX_SHORTLIST, shortlist, "the shortlist's length");
            return this;
        }

        /** An introduction bars its pair from 1 to this many days later; at most 36,500. By default, 30. */
        public Builder cooldownDays(int cooldownDays) {
            this.cooldownDays = Require.between(0, 36_500, cooldownDays, "the cooldown in days");
            return this;
        }

        /** Younger members take no part. By default, 18. */
        public Builder minimumAge(int minimumAge) {
            this.minimumAge = Require.between(0, Member.MAX_AGE, minimumAge, "the minimum age");
            return this;
        }

        /** By default, {@link DefaultSeeks#NONE}. */
        public Builder defaultSeeks(DefaultSeeks defaultSeeks) {
            this.defaultSeeks = Require.present(defaultSeeks, "defaultSeeks");
            return this;
        }

        /** With the date, decides ties and draws. By default, 0. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** By default, {@link KernelChoice#AUTO}. */
        public Builder kernel(KernelChoice kernel) {
            this.kernel = Require.present(kernel, "kernel");
            return this;
        }

        /** The most threads that work on a run, the caller's included; 1 to 1,024. By default, one per processor. */
        public Builder threads(int threads) {
            this.threads = Require.between(1, 1024, threads, "the number of threads");
            return this;
        }

        /**
         * Lends the threads that help the caller's. If it is busy or refuses, the caller does the work itself. By default,
         * {@link ForkJoinPool#commonPool}.
         */
        public Builder executor(Executor executor) {
            this.executor = Require.present(executor, "executor");
            return this;
        }

        /** Times the phases for the {@link RunReport}, and nothing else. By default, the system clock. */
        public Builder clock(InstantSource clock) {
            this.clock = Require.present(clock, "clock");
            return this;
        }

        /** By default, nobody listens. */
        public Builder listener(RunListener listener) {
            this.listener = Require.present(listener, "listener");
            return this;
        }

        public Matchmaker build() {
            Rules rules = new Rules(
                    List.copyOf(filters),
                    scorer,
                    selector,
                    mode,
                    perMember,
                    Objects.requireNonNullElse(shortlist, Math.max(30, perMember)),
                    shortlist == null,
                    cooldownDays,
                    minimumAge,
                    defaultSeeks,
                    seed);
            return new Matchmaker(new Settings(
                    rules,
                    kernel == KernelChoice.AUTO ? Kernel.fastest() : Kernel.plain(),
                    threads,
                    executor,
                    clock,
                    listener));
        }
    }
}
