package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.List;

/** One-way mode: each member picks from their own shortlist, whatever anyone else picks. */
final class OneWayPicks {
    private final Table table;
    private final Ledger ledger;
    private final List<SlotRule> slotRules;

    OneWayPicks(Table table, List<SlotRule> slotRules) {
        this.table = table;
        this.ledger = table.ledger();
        this.slotRules = slotRules;
    }

    void pickFor(int member) {
        int[] shortlist = table.shortlists()[member];
        if (shortlist.length > 0) {
            ledger.show(member, shortlist[0], Ledger.BEST);
        }
        for (SlotRule rule : slotRules) {
            if (ledger.hasRoom(member)) {
                fill(member, rule);
            }
        }
        for (int candidate : shortlist) {
            if (ledger.hasRoom(member) && !ledger.has(member, candidate)) {
                ledger.show(member, candidate, ledger.extraSlot());
            }
        }
    }

    private void fill(int member, SlotRule rule) {
        int chosen = Snapshot.NOBODY;
        double highest = Double.NEGATIVE_INFINITY;
        for (int rank = 0; rank < rule.poolSize(member); rank++) {
            int candidate = table.shortlists()[member][rank];
            if (!ledger.has(member, candidate)) {
                double appeal = rule.appeal(member, candidate);
                if (appeal > highest
                        || (appeal == highest && table.snapshot().ties().favours(member, candidate, chosen))) {
                    chosen = candidate;
                    highest = appeal;
                }
            }
        }
        if (chosen != Snapshot.NOBODY) {
            ledger.show(member, chosen, rule.number());
        }
    }
}
