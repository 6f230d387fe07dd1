package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Exclusion;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.PairScores;
import dev.fairmatch.matching.Participant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A market frozen for one date. Immutable.
 *
 * <p>Members are indexed by kind (gender and age, say), then by wish, then by traits. So whoever a member may meet lies
 * in a few long runs of indexes, and members with equal traits are neighbours. The order never depends on the input's.
 */
public final class Snapshot {
    /** Stands for no member. */
    public static final int NOBODY = -1;

    private final List<Participant> participants;
    private final int[] byId;
    private final Map<Exclusion, Integer> excluded;
    private final int unknownIds;
    private final GroupTable[] tables;
    private final Filters.Pairwise[] pairwise;
    private final BarredPairs blocks;
    private final BarredPairs history;
    private final StageLabel scorer;
    private final PairScores scores;
    private final Ties ties;

    public Snapshot(
            List<Member> members, PairLog blocks, PairLog history, LocalDate date, Rules rules, Workers workers) {
        Admission admission = new Admission(members, date, rules);
        workers.checkpoint();
        Filters filters = new Filters(rules.filters(), admission.participants());
        int[] order = layOut(admission.participants(), filters.tables);
        List<Participant> participants =
                Arrays.stream(order).mapToObj(admission.participants()::get).toList();
        this.participants = participants;
        this.byId = Order.inverse(order);
        this.excluded = admission.excluded();
        this.unknownIds = countUnknownIds(members, blocks, history);
        this.tables =
                filters.tables.stream().map(table -> table.reordered(order)).toArray(GroupTable[]::new);
        this.pairwise = filters.pairwise.toArray(Filters.Pairwise[]::new);
        this.blocks = new BarredPairs(blocks, participants, date, 0, workers);
        this.history = new BarredPairs(history, participants, date, rules.cooldownDays(), workers);
        this.ties = new Ties(participants, rules.seed(), date, workers);
        this.scorer = StageLabel.of("scorer", rules.scorer().name());
        this.scores = scorer.forEveryone(() -> rules.scorer().prepare(participants));
    }

    public int size() {
        return participants.size();
    }

    public Participant participant(int member) {
        return participants.get(member);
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

    public double score(int a, int b) {
        try {
            return StageLabel.finite(scores.between(a, b));
        } catch (RuntimeException e) {
            throw scorer.failure(participant(a), participant(b), e);
        }
    }

    /** Whether a pair that the tables allow passes every other filter, both ways. The host's own are asked last. */
    public boolean passesPairFilters(int a, int b) {
        if (a == b || blocks.contains(a, b) || history.contains(a, b)) {
            return false;
        }
        for (Filters.Pairwise filter : pairwise) {
            if (!filter.allowsBothWays(participant(a), participant(b))) {
                return false;
            }
        }
        return true;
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

    private static int[] layOut(List<Participant> participants, List<GroupTable> tables) {
        int[] order = Order.by(
                Order.upTo(participants.size()),
                member -> participants.get(member).traits().hashCode());
        for (int i = tables.size() - 1; i >= 0; i--) {
            order = Order.by(order, tables.get(i)::wish);
        }
        for (int i = tables.size() - 1; i >= 0; i--) {
            order = Order.by(order, tables.get(i)::kind);
        }
        return order;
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
