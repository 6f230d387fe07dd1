package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Slot;
import dev.fairmatch.matching.internal.search.Search;
import dev.fairmatch.matching.internal.snapshot.OceanPoints;
import dev.fairmatch.matching.internal.snapshot.Rules;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.StageLabel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Shares out the introductions, in rounds that each keep some of the promises. */
public final class Allocator {
    private static final int MAX_SLOTS = 100;

    private final Rules rules;
    private final StageLabel label;
    private final List<Slot> slots;

    private final int[] caps;
    private final int largestCap;

    public Allocator(Rules rules, List<Participant> participants) {
        this.rules = rules;
        this.caps = participants.stream().mapToInt(rules::capOf).toArray();
        this.largestCap = Arrays.stream(caps).max().orElse(rules.perMember());
        this.label = StageLabel.of("selector", rules.selector().name());
        this.slots = label.forEveryone(() -> checked(rules.selector().slots(rules.shortlist(), largestCap)));
    }

    /** How much of each shortlist is ever looked at; finding more would change nothing. */
    public int depth() {
        int largestPool = slots.stream().mapToInt(Slot::pool).max().orElse(0);
        int wanted = Math.min(rules.shortlist(), Math.max(largestPool, largestCap));
        return rules.shortlistFitsCaps() ? Math.max(wanted, largestCap) : wanted;
    }

    /** Allocates from shortlists that are {@link #depth} long. */
    public Ledger allocate(
            Snapshot snapshot, Search search, Workers workers, int[][] shortlists, DoubleConsumer progress) {
        Ledger ledger = new Ledger(snapshot.size(), member -> caps[member], slots);
        Table table = table(snapshot, search, workers, shortlists, ledger);
        List<SlotRule> slotRules = IntStream.range(0, slots.size())
                .mapToObj(i -> new SlotRule(table, rules.selector(), label, slots.get(i), i + 1))
                .toList();
        if (rules.mode() == Mode.MUTUAL) {
            allocateMutually(table, slotRules, progress);
        } else {
            workers.forEachItem(snapshot.size(), new OneWayPicks(table, slotRules)::pickFor);
        }
        return ledger;
    }

    /** Makes extras, and nothing else, among those who have room. */
    public Ledger topUp(Snapshot snapshot, Search search, Workers workers, int[] taken) {
        Ledger ledger = new Ledger(snapshot.size(), member -> Math.max(0, caps[member] - taken[member]), slots);
        int[] open = Order.filter(Order.upTo(snapshot.size()), ledger::hasRoom);
        Table table = table(snapshot, search, workers, search.shortlistsOf(open, open, depth()), ledger);
        new ExtraRounds(table).fill();
        sortExtras(table);
        return ledger;
    }

    private Table table(Snapshot snapshot, Search search, Workers workers, int[][] shortlists, Ledger ledger) {
        return new Table(snapshot, new OceanPoints(snapshot, workers), search, workers, shortlists, depth(), ledger);
    }

    private static void allocateMutually(Table table, List<SlotRule> slotRules, DoubleConsumer progress) {
        new BestRound(table).run();
        progress.accept(0.4);
        Runnable fillSlots = () -> slotRules.forEach(rule -> SlotRound.run(table, rule));
        fillSlots.run();
        progress.accept(0.8);

        // A swap frees room, and filling room can make a new swap possible. This ends, because each swap serves
        // someone who had nothing, at the cost of nobody or of someone who has waited less.
        ExtraRounds extras = new ExtraRounds(table);
        extras.cover();
        do {
            fillSlots.run();
            extras.fill();
        } while (extras.cover());
        sortExtras(table);
    }

    private static void sortExtras(Table table) {

        Snapshot snapshot = table.snapshot();
        table.workers()
                .forEachItem(
                        table.size(),
                        member -> table.ledger()
                                .sortExtras(
                                        member,
                                        Comparator.<Integer>comparingDouble(partner -> -snapshot.score(member, partner))
                                                .thenComparing(partner ->
                                                        ~snapshot.ties().ofPair(member, partner))));
    }

    private static List<Slot> checked(List<Slot> slots) {
        List<String> names = slots.stream().map(Slot::name).toList();
        if (names.size() > MAX_SLOTS || Set.copyOf(names).size() < names.size()) {
            throw new IllegalArgumentException(
                    "it must declare at most " + MAX_SLOTS + " slots, with distinct names, not " + names);
        }
        return List.copyOf(slots);
    }
}
