package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.function.IntConsumer;

/** Makes the matches that no slot did. Members take turns: whoever has waited longest first, then by a seeded draw. */
final class ExtraRounds {
    /** No introduction is later, so with this as the bar nobody loses their only match. */
    private static final int SPARE_EVERYONE = Integer.MAX_VALUE;

    private final Table table;
    private final Snapshot snapshot;
    private final Ledger ledger;
    private final int[] order;

    /** Someone introduced after this day may lose their only match to the member whose turn it is. */
    private int bar = SPARE_EVERYONE;

    ExtraRounds(Table table) {
        this.table = table;
        this.snapshot = table.snapshot();
        this.ledger = table.ledger();
        this.order = Order.by(Order.by(Order.upTo(table.size()), snapshot.ties()::ofMember), snapshot::lastIntroduced);
    }

    /** Pairs members who have room, one each per lap, until no two such members are eligible. */
    void fill() {
        Turns turns = new Turns(table, ledger::hasRoom);
        boolean taken;
        do {
            taken = turns.lap(order, ledger::hasRoom, member -> {}, this::pair);
        } while (taken);
    }

    /**
     * Finds a match for those who have none, by the least harmful means that works: free room, then a match whose loser
     * has another, then one whose loser has waited less.
     *
     * <p>Turns need a pool that only shrinks. Those who are served here may seem to join it, but they have no best
     * match, so by stability none of them is eligible for anyone who is still waiting.
     *
     * @return whether anything changed
     */
    boolean cover() {
        boolean changed = new Turns(table, ledger::hasRoom).lap(order, ledger::isEmpty, member -> {}, this::pair);
        bar = SPARE_EVERYONE;
        changed |= new Turns(table, this::canGiveUp).lap(order, ledger::isEmpty, member -> {}, this::swap);
        if (order.length > 0 && snapshot.lastIntroduced(order[0]) < snapshot.lastIntroduced(order[order.length - 1])) {
            IntConsumer raiseBar = member -> bar = snapshot.lastIntroduced(member);
            changed |= new Turns(table, this::canGiveUp).lap(order, ledger::isEmpty, raiseBar, this::swap);
        }
        return changed;
    }

    private void pair(int member, int candidate) {
        ledger.pair(member, candidate, ledger.extraSlot());
    }

    private void swap(int member, int candidate) {
        if (!ledger.hasRoom(candidate)) {
            ledger.unpair(candidate, leastMissed(candidate));
        }
        pair(member, candidate);
    }

    private boolean canGiveUp(int member) {
        return leastMissed(member) != Snapshot.NOBODY;
    }

    /** The partner whom a member may give up: who has the most matches, then who has waited least, then the last. */
    private int leastMissed(int member) {
        int chosen = Snapshot.NOBODY;
        for (int place = 0; place < ledger.count(member); place++) {
            int partner = ledger.partner(member, place);
            boolean spare = ledger.count(partner) > 1 || snapshot.lastIntroduced(partner) > bar;
            if (spare
                    && ledger.slot(member, place) != Ledger.BEST
                    && (chosen == Snapshot.NOBODY || !needsItMore(partner, chosen))) {
                chosen = partner;
            }
        }
        return chosen;
    }

    private boolean needsItMore(int a, int b) {
        return ledger.count(a) != ledger.count(b)
                ? ledger.count(a) < ledger.count(b)
                : snapshot.lastIntroduced(a) < snapshot.lastIntroduced(b);
    }
}
