package dev.fairmatch.jdbi;

import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.OwnTransactions;
import dev.fairmatch.jdbi.internal.matching.DailyRun;
import dev.fairmatch.jdbi.internal.matching.Erasure;
import dev.fairmatch.jdbi.internal.matching.Introductions;
import dev.fairmatch.jdbi.internal.matching.MemberTable;
import dev.fairmatch.jdbi.internal.matching.OnDemand;
import dev.fairmatch.jdbi.internal.matching.PostgresStaging;
import dev.fairmatch.jdbi.internal.matching.Retention;
import dev.fairmatch.jdbi.internal.matching.RunLog;
import dev.fairmatch.jdbi.internal.matching.SeenRows;
import dev.fairmatch.jdbi.internal.matching.Sources;
import dev.fairmatch.jdbi.internal.matching.TraitIndex;
import dev.fairmatch.jdbi.staging.Staging;
import dev.fairmatch.jdbi.writebehind.WriteBehind;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Explanation;
import dev.fairmatch.matching.IntroductionStatus;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.TraitSet;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Daily matching on PostgreSQL: the nightly run, and what an app needs all day. Immutable and thread-safe. Each method
 * happens whole or not at all, may be repeated safely, and throws {@link DatabaseException} if the database fails.
 *
 * <p>A pair is {@code PENDING} until both accept, one declines, or a later date's run is published. It is hidden while
 * either member is inactive or blocks the other.
 */
public final class StoredMatching {
    private final OwnTransactions transactions;
    private final Sources sources;
    private final Matchmaker matchmaker;
    private final InstantSource clock;
    private final Introductions introductions;

    private StoredMatching(Builder builder) {
        this.transactions = builder.transactions;
        this.sources = builder.sources;
        this.matchmaker = builder.matchmaker;
        this.clock = builder.clock;
        this.introductions = new Introductions(transactions, sources);
    }

    /** Throws {@link DatabaseException} unless the schema is at this library's version. */
    public static Builder builder(Database database) {
        return new Builder(database.checked());
    }

    /**
     * Matches everyone, publishes the day and so expires earlier ones. If the date has run, or another node finishes it
     * first, nothing changes and that run's record is returned. Fails also as {@link Matchmaker#match} does.
     *
     * @param date the business date; take it in the service's own time zone
     * @throws IllegalArgumentException if a later date has run and this one has not
     * @throws FaultyMembersException if more than 5% of the active members have data that makes no sense
     */
    public RunRecord run(LocalDate date) {
        return runFor(date).match();
    }

    /**
     * Fills the room that a date has left, as {@link Matchmaker#topUp} does, or runs the date if nobody has.
     *
     * @throws IllegalArgumentException if the date has expired
     */
    public RunRecord topUp(LocalDate date) {
        return runFor(date).topUp();
    }

    /**
     * Takes back the latest date, if it was run by mistake, so that the one before it is current again. Pairs that were matched
     * or declined meanwhile stay. False if the date has not run.
     *
     * @throws IllegalArgumentException if a later date has run
     */
    public boolean withdraw(LocalDate date) {
        return runFor(date).withdraw();
    }

    /** The steps of a run that several machines share, for {@code adapters-spring-batch} or another framework to drive. */
    public Staging staging() {
        return new PostgresStaging(transactions, matchmaker, this::runFor);
    }

    /** Explains a member's stored matches on a date, by the profiles and blocks as they now are. It loads every active member. */
    public Explanation explain(String memberId, LocalDate date) {
        return transactions.read(sql -> new OnDemand(sql, sources, matchmaker, checked(date)).explain(memberId));
    }

    /** The date's complete run, if it has had one. */
    public Optional<RunRecord> runOf(LocalDate date) {
        return transactions.read(sql -> new RunLog(sql).completeOn(checked(date)));
    }

    /** Up to so many runs and top-ups, whatever became of them, latest date first. */
    public List<RunRecord> recentRuns(int count) {
        return transactions.read(sql -> new RunLog(sql).recent(Math.max(0, count)));
    }

    /** A member's matches on the latest date that has run, in the order in which to show them. */
    public List<Introduction> today(String memberId) {
        return introductions.latestOf(memberId);
    }

    public List<Introduction> introductionsOf(String memberId, LocalDate date) {
        return introductions.of(memberId, checked(date));
    }

    /** Opens a writer of seen marks. Keep one for the life of the app. */
    public SeenMarks seenMarks() {
        return new SeenMarks(WriteBehind.builder(transactions.dataSource(), new SeenRows(transactions.schema()))
                .build());
    }

    /** The pairs that both accepted, oldest first. */
    public List<Introduction> matchedWith(String memberId) {
        return introductions.matchedWith(memberId);
    }

    /** Everyone's matches on a date, in the order of {@link DailyMatches#stream}. */
    public List<Introduction> introductionsOn(LocalDate date) {
        return introductions.allOn(checked(date));
    }

    /** Answers a pending pair, and returns its status. Any other pair stays as it is. Empty if the member sees no such pair. */
    public Optional<IntroductionStatus> accept(String memberId, String partnerId, LocalDate date) {
        return introductions.answer(memberId, partnerId, checked(date), true);
    }

    /** As {@link #accept}. The two are never introduced again. */
    public Optional<IntroductionStatus> decline(String memberId, String partnerId, LocalDate date) {
        return introductions.answer(memberId, partnerId, checked(date), false);
    }

    /**
     * A member's {@code top} (1 to 1,000) best eligible candidates, less those whom they have on this date. Nothing is
     * stored. Empty if the member takes no part.
     *
     * @throws IllegalArgumentException if no member has this id
     */
    public Candidates candidates(String memberId, LocalDate date, int top) {
        return transactions.read(
                sql -> new OnDemand(sql, sources, matchmaker, checked(date)).find(memberId, top, false));
    }

    /**
     * As {@link #candidates}, but from those whom the {@linkplain #indexTraits index} finds nearest by cosine. Where there is
     * no index, or the filters leave too few of those, the search is exact after all.
     */
    public Candidates approximateCandidates(String memberId, LocalDate date, int top) {
        return transactions.read(
                sql -> new OnDemand(sql, sources, matchmaker, checked(date)).find(memberId, top, true));
    }

    /**
     * Builds the index for {@link #approximateCandidates}, once; PostgreSQL then keeps it up to date. Writes to members wait
     * meanwhile. It creates the extension {@code vector} if need be, which takes a superuser.
     *
     * @return false if the server lacks pgvector 0.8 or later
     */
    public boolean indexTraits() {
        requireOwnMembers();
        return transactions.run(Isolation.LATEST, TraitIndex::create);
    }

    /**
     * Adds or replaces a member. Attributes are kept as JSON.
     *
     * @return false if the id was erased, in which case nothing is stored
     * @throws IllegalArgumentException if their {@link TraitSet} is not that of the stored members
     */
    public boolean save(Member member) {
        return saveAll(Market.of(List.of(member))) == 1;
    }

    /** Adds or replaces a market's members and adds its blocks and history. Returns how many members were stored. */
    public int saveAll(Market market) {
        if (!market.members().isEmpty()) {
            requireOwnMembers();
        }
        return transactions.run(Isolation.LATEST, sql -> {
            MemberTable table = new MemberTable(sql);
            int saved = table.save(market.members());
            table.addPairs(market);
            return saved;
        });
    }

    public Optional<Member> member(String memberId) {
        return transactions.read(sql -> new MemberTable(sql).find(memberId, sources));
    }

    /** Whether any member in our table has an attribute of this name. */
    public boolean hasAttribute(String name) {
        return transactions.read(sql -> new MemberTable(sql).hasAttribute(name));
    }

    /** Changes part of a profile, as by {@code member -> member.maxAge(40)}. Empty if no member has this id. */
    public Optional<Member> update(String memberId, Consumer<Member.Builder> change) {
        requireOwnMembers();
        return transactions.run(Isolation.LATEST, sql -> new MemberTable(sql).update(memberId, change));
    }

    /** Takes a member out of runs, and hides their pairs. False if no member has this id. */
    public boolean deactivate(String memberId) {
        return setActive(memberId, false);
    }

    /** Undoes {@link #deactivate}. */
    public boolean activate(String memberId) {
        return setActive(memberId, true);
    }

    /** Hides the pair from both, and bars it from every run. */
    public void block(String memberId, String blockedId) {
        saveAll(Market.builder().block(memberId, blockedId).build());
    }

    /** Lifts a block that {@link #block} or {@link #saveAll} made. False if there was none. */
    public boolean unblock(String memberId, String blockedId) {
        return transactions.run(Isolation.LATEST, sql -> new MemberTable(sql).unblock(memberId, blockedId));
    }

    /**
     * Removes a member and every block and pair that names them. A hash of the id is kept, so that no run or late write
     * brings them back, even from the host's own tables. The id can never be used again.
     */
    public void erase(String memberId) {
        Objects.requireNonNull(memberId, "memberId must not be null");
        transactions.write(sql -> Erasure.erase(sql, memberId));
    }

    /**
     * Frees the space of expired pairs dated before a date, and returns how many went. Matched and declined pairs stay, as
     * does whatever the cooldown still needs, so no later run decides differently.
     */
    public long prune(LocalDate before) {
        return transactions.run(
                Isolation.LATEST, sql -> Retention.prune(sql, checked(before), matchmaker.cooldownDays()));
    }

    private DailyRun runFor(LocalDate date) {
        return new DailyRun(transactions, sources, matchmaker, clock, checked(date));
    }

    private boolean setActive(String memberId, boolean active) {
        requireOwnMembers();
        return transactions.run(Isolation.LATEST, sql -> new MemberTable(sql).setActive(memberId, active));
    }

    private void requireOwnMembers() {
        if (!sources.hasOwnMembers()) {
            throw new IllegalStateException(
                    "members come from the host's query, so this is for the host to do in its own tables");
        }
    }

    private static LocalDate checked(LocalDate date) {
        if (Objects.requireNonNull(date, "date must not be null").getYear() < 1 || date.getYear() > 9999) {
            throw new IllegalArgumentException("the year must be from 1 to 9999, was " + date.getYear());
        }
        return date;
    }

    /** Every option has a default. A query is tried at once, and refused if its columns are wrong. Not thread-safe. */
    public static final class Builder {
        private final OwnTransactions transactions;
        private Sources sources = Sources.OWN;
        private Matchmaker matchmaker = Matchmaker.builder().build();
        private InstantSource clock = InstantSource.system();

        private Builder(OwnTransactions transactions) {
            this.transactions = transactions;
        }

        /** It must be in mutual mode. By default, one with every default. */
        public Builder matchmaker(Matchmaker matchmaker) {
            if (matchmaker.mode() != Mode.MUTUAL) {
                throw new IllegalArgumentException(
                        "stored matches are pairs, so the matchmaker must be in mutual mode");
            }
            this.matchmaker = matchmaker;
            return this;
        }

        /**
         * Reads members from the host's tables in place of ours. The columns are {@code id, gender, seeks, traits} and {@code
         * age} or {@code birth_date}; {@code min_age, max_age, attributes, latitude, longitude, max_km, max_matches, active, visible} are optional.
         *
         * @param traits what the places of the array {@code traits} mean
         */
        public Builder members(String query, TraitSet traits) {
            Objects.requireNonNull(traits, "traits must not be null");
            sources = transactions.read(sql -> sources.withMembers(sql, query, traits));
            return this;
        }

        /** Reads blocks from the host's tables as well as ours. The columns are {@code member, blocked}. */
        public Builder blocks(String query) {
            sources = transactions.read(sql -> sources.withBlocks(sql, query));
            return this;
        }

        /** Reads history from the host's tables as well as ours: {@code member, partner, date}, and optionally {@code status}. */
        public Builder history(String query) {
            sources = transactions.read(sql -> sources.withHistory(sql, query));
            return this;
        }

        /** Stamps the records of runs, and nothing else. By default, the system clock. */
        public Builder clock(InstantSource clock) {
            this.clock = Objects.requireNonNull(clock, "clock must not be null");
            return this;
        }

        public StoredMatching build() {
            return new StoredMatching(this);
        }
    }
}
