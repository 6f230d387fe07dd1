package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.CongestionScorer;
import dev.fairmatch.matching.Exclusion;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.PairScores;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A market frozen for one date, with its members indexed as in {@link Layout}. Immutable. */
public final class Snapshot {
    /** Stands for no member. */
    public static final int NOBODY = -1;

    private static final int DIGEST_PAIRS = 4096;
    private static final int DIGEST_DRAWS = 64 * DIGEST_PAIRS;

    private final List<Participant> participants;
    private final int[] byId;
    private final Map<Exclusion, Integer> excluded;
    private final int unknownIds;
    private final GroupTable[] tables;
    private final Filters.Pairwise[] pairwise;
    private final List<Filters.Pairwise> allFilters;
    private final @Nullable Reach reach;
    private final BarredPairs blocks;
    private final BarredPairs history;
    private final StageLabel scorer;
    private final PairScores scores;
    private final Ties ties;

    /** For a top-up, the introductions of the date itself are history too. */
    public Snapshot(
            List<Member> members,
            PairLog blocks,
            PairLog history,
            LocalDate date,
            boolean isTopUp,
            Rules rules,
            Workers workers) {
        Admission admission = new Admission(members, date, rules, workers);
        workers.checkpoint();
        List<Participant> inIdOrder = Collections.unmodifiableList(admission.participants());
        Scorer base = rules.scorer() instanceof CongestionScorer congestion ? congestion.base() : rules.scorer();
        this.scorer = StageLabel.of("scorer", base.name());
        // Members tend to lie in memory in the order of their ids, so all that reads them goes in that order.
        Workers.Both<PairScores, Layout> prepared = workers.both(
                () -> scorer.forEveryone(() -> base.prepare(inIdOrder)), () -> new Layout(inIdOrder, rules));
        Layout layout = prepared.second();
        int[] order = layout.order;
        int[] byId = Order.inverse(order);
        Participant[] indexed = new Participant[order.length];
        workers.forEachItem(order.length, place -> indexed[byId[place]] = inIdOrder.get(place));
        this.participants = Arrays.asList(indexed);
        this.byId = byId;
        this.excluded = admission.excluded();
        this.unknownIds = countUnknownIds(members, blocks, history);
        this.tables = layout.tables;
        this.pairwise = layout.pairwise;
        this.allFilters = layout.allFilters;
        this.reach = layout.reach;
        this.ties = new Ties(inIdOrder, byId, rules.seed(), date, workers);
        long today = date.toEpochDay();
        this.blocks = new BarredPairs(blocks, participants, today, today, workers);
        this.history = new BarredPairs(
                history, participants, today - rules.cooldownDays(), isTopUp ? today : today - 1, workers);
        this.scores = reordered(prepared.first(), order);
    }

    private Snapshot(Snapshot source, PairScores scores, BarredPairs blocks, BarredPairs history) {
        this.participants = source.participants;
        this.byId = source.byId;
        this.excluded = source.excluded;
        this.unknownIds = source.unknownIds;
        this.tables = source.tables;
        this.pairwise = source.pairwise;
        this.allFilters = source.allFilters;
        this.reach = source.reach;
        this.blocks = blocks;
        this.history = history;
        this.scorer = source.scorer;
        this.ties = source.ties;
        this.scores = scores;
    }

    /** The same, with each member's bias added to their scores. A congestion-aware scorer's snapshot lacks them at first. */
    public Snapshot withBiases(double[] biases) {
        return new Snapshot(
                this,
                scores instanceof VectorScores vectors
                        ? vectors.plus(biases)
                        : (a, b) -> scores.between(a, b) + (biases[a] + biases[b]),
                blocks,
                history);
    }

    /** The same, with no blocks and no history. */
    public Snapshot withoutBars() {
        BarredPairs none = new BarredPairs(size());
        return new Snapshot(this, scores, none, none);
    }

    public int size() {
        return participants.size();
    }

    public Participant participant(int member) {
        return participants.get(member);
    }

    /** By index. */
    public List<Participant> participants() {
        return participants;
    }

    /** The member who has this place in the order of ids. */
    public int byId(int place) {
        return byId[place];
    }

    public Map<Exclusion, Integer> excluded() {
        return excluded;
    }

    public int unknownIds() {
        return unknownIds;
    }

    /** In the order by which members are indexed. */
    public List<GroupTable> tables() {
        return List.of(tables);
    }

    public Ties ties() {
        return ties;
    }

    /** The epoch day of the member's last introduction; lowest of all if they have had none. */
    public int lastIntroduced(int member) {
        return history.lastDay(member);
    }

    public Optional<VectorScores> vectorScores() {
        return scores instanceof VectorScores vectors ? Optional.of(vectors) : Optional.empty();
    }

    public Optional<CombinedScores> combinedScores() {
        return scores instanceof CombinedScores combined ? Optional.of(combined) : Optional.empty();
    }

    /** What the kernels screen by, if they can. */
    public Optional<VectorScores> screenedScores() {
        return vectorScores().or(() -> combinedScores().map(CombinedScores::means));
    }

    public double score(int a, int b) {
        try {
            return StageLabel.finite(scores.between(a, b));
        } catch (Exception e) {
            throw scorer.failure(participant(a), participant(b), e);
        }
    }

    /** The true order of a member's candidates: by score, and then by the pairs' hashes. */
    public boolean prefers(int member, int first, int second) {
        // No threshold stops a tie, so where many share a profile this is the common case. It needs no score.
        boolean twins = scores instanceof VectorScores vectors && vectors.areTwins(first, second);
        return prefers(member, first, second, twins ? 0 : score(member, first) - score(member, second));
    }

    /** The same, given the first's score less the second's. */
    public boolean prefers(int member, int first, int second, double lead) {
        return lead > 0 || (lead == 0 && ties.favours(member, first, second));
    }

    /** Whether a pair that the tables allow passes every other filter, both ways. The host's own are asked last. */
    public boolean passesPairFilters(int a, int b) {
        if (a == b
                || (reach != null && !reach.allowsBothWays(a, b))
                || blocks.contains(a, b)
                || history.contains(a, b)) {
            return false;
        }
        for (Filters.Pairwise filter : pairwise) {
            if (!filter.allows(participant(a), participant(b)) || !filter.allows(participant(b), participant(a))) {
                return false;
            }
        }
        return true;
    }

    /** Starts to bring into the cache what {@link #passesPairFilters} will read. The result means nothing. */
    public int touchPair(int asker, int candidate) {
        int touched = history.touch(asker, candidate);
        if (pairwise.length > 0) {
            Member member = participant(candidate).member();
            touched += member.id().length() + member.attributes().size();
        }
        return touched;
    }

    /** Every filter on its own: gender, age, the host's, distance if anyone has a limit, blocks and history. */
    public List<Check> checks() {
        List<Check> checks = new ArrayList<>();
        allFilters.forEach(filter ->
                checks.add(new Check(filter.filter().name(), (a, b) -> filter.allows(participant(a), participant(b)))));
        if (reach != null) {
            checks.add(new Check("distance", reach::allows));
        }
        checks.add(new Check("blocks", (a, b) -> !blocks.contains(a, b)));
        checks.add(new Check("history", (a, b) -> !history.contains(a, b)));
        return checks;
    }

    /** Whether the member's wishes cover the candidate's kind. */
    public boolean wishesFor(int member, int candidate) {
        for (GroupTable table : tables) {
            if (!table.accepts(member, candidate)) {
                return false;
            }
        }
        return true;
    }

    public boolean areOfOneKind(int a, int b) {
        for (GroupTable table : tables) {
            if (table.kind(a) != table.kind(b)) {
                return false;
            }
        }
        return true;
    }

    /** A hash of the settings, of who has which index, and of what the stages say of each member and of some pairs. */
    public long digest(String settings) {
        long digest = Ties.hash(size(), settings);
        for (int member = 0; member < size(); member++) {
            Participant participant = participant(member);
            digest = Ties.mix(
                    digest + ties.ofPair(member, member) + participant.traits().hashCode());
            digest = Ties.mix(digest + blocks.hashOf(member) + ((long) history.hashOf(member) << Integer.SIZE));
            for (GroupTable table : tables) {
                digest = Ties.mix(digest + table.kind(member) + ((long) table.wish(member) << Integer.SIZE));
            }
        }
        for (int draw = 0, asked = 0; size() > 0 && draw < DIGEST_DRAWS && asked < DIGEST_PAIRS; draw++) {
            int a = Math.floorMod(Ties.mix(digest + 1), size());
            int b = Math.floorMod(Ties.mix(digest + 2), size());
            long answer = 3;
            if (wishesFor(a, b) && wishesFor(b, a)) {
                asked++;
                answer = passesPairFilters(a, b) ? Double.doubleToLongBits(score(a, b)) : 4;
            }
            digest = Ties.mix(digest + answer + 5);
        }
        return digest;
    }

    private static PairScores reordered(PairScores byId, int[] order) {
        if (byId instanceof VectorScores vectors) {
            return vectors.reordered(order);
        }
        return byId instanceof CombinedScores combined
                ? combined.reordered(order)
                : (a, b) -> byId.between(order[a], order[b]);
    }

    private static int countUnknownIds(List<Member> members, PairLog blocks, PairLog history) {
        Set<String> unknown = new HashSet<>(history.ids());
        unknown.addAll(blocks.ids());
        for (int i = 0; i < members.size() && !unknown.isEmpty(); i++) {
            unknown.remove(members.get(i).id());
        }
        return unknown.size();
    }
}
