package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Fills one of the selector's slots, greedily. Pairs with a member who has nothing come first, longest wait first; then
 * the sum of both sides' appeal decides, and then the pair's hash.
 *
 * <p>Each member queues with only their foremost pair. A pair's standing can only fall, so the head of the queue is
 * taken if it still stands as it was queued, and otherwise its member queues again.
 */
final class SlotRound {
    private static final int SERVED = Integer.MAX_VALUE;

    private final Table table;
    private final Ledger ledger;
    private final SlotRule rule;
    /** Who has room and this slot free. */
    private final boolean[] open;
    /** For each open member, the joint appeal of each place in their pool; NaN where the pair is not on offer. */
    private final double[] appeals;

    /** Where each member's places begin in {@link #appeals}. */
    private final int[] starts;

    /** A pair's place in the queue. {@code waitingSince} is {@link #SERVED} if both members have a match. */
    private record Bid(int member, int partner, int waitingSince, double appeal, long tie) implements Comparable<Bid> {
        @Override
        public int compareTo(Bid other) {
            if (waitingSince != other.waitingSince) {
                return Integer.compare(waitingSince, other.waitingSince);
            }
            if (appeal != other.appeal) {
                return appeal > other.appeal ? -1 : 1;
            }
            return Long.compare(other.tie, tie);
        }
    }

    private SlotRound(Table table, SlotRule rule) {
        this.table = table;
        this.ledger = table.ledger();
        this.rule = rule;
        this.open = new boolean[table.size()];
        this.starts = new int[table.size() + 1];
        for (int member = 0; member < open.length; member++) {
            open[member] = ledger.hasRoom(member) && !ledger.hasSlot(member, rule.number());
            starts[member + 1] = Math.addExact(starts[member], open[member] ? rule.poolSize(member) : 0);
        }
        this.appeals = new double[starts[open.length]];
    }

    static void run(Table table, SlotRule rule) {
        for (int member = 0; member < table.size(); member++) {
            promoteExtra(table.ledger(), rule, member);
        }
        new SlotRound(table, rule).takePairs();
    }

    private void takePairs() {
        @Nullable Bid[] bids = new Bid[open.length];
        table.workers().forEachItem(open.length, member -> {
            if (open[member]) {
                weighPool(member);
                bids[member] = foremostBid(member);
            }
        });
        PriorityQueue<Bid> queue =
                new PriorityQueue<>(Arrays.stream(bids).filter(Objects::nonNull).toList());
        for (Bid bid = queue.poll(); bid != null; bid = queue.poll()) {
            table.workers().checkpoint();
            if (open[bid.member] && open[bid.partner] && bid.waitingSince == waitingSince(bid.member, bid.partner)) {
                ledger.pair(bid.member, bid.partner, rule.number());
                open[bid.member] = false;
                open[bid.partner] = false;
            } else if (open[bid.member]) {
                Bid next = foremostBid(bid.member);
                if (next != null) {
                    queue.add(next);
                }
            }
        }
    }

    /** A swap can free this slot for both ends of an extra that qualifies for it. */
    private static void promoteExtra(Ledger ledger, SlotRule rule, int member) {
        for (int place = 0; place < ledger.count(member); place++) {
            int partner = ledger.partner(member, place);
            if (ledger.slot(member, place) == ledger.extraSlot()
                    && !ledger.hasSlot(member, rule.number())
                    && !ledger.hasSlot(partner, rule.number())
                    && rule.isInPool(member, partner)) {
                ledger.unpair(member, partner);
                ledger.pair(member, partner, rule.number());
            }
        }
    }

    private void weighPool(int member) {
        for (int at = starts[member]; at < starts[member + 1]; at++) {
            int candidate = table.shortlists()[member][at - starts[member]];
            appeals[at] = open[candidate] && !ledger.has(member, candidate)
                    ? rule.appeal(member, candidate) / 2 + rule.appeal(candidate, member) / 2
                    : Double.NaN;
        }
    }

    private @Nullable Bid foremostBid(int member) {
        int foremost = Snapshot.NOBODY;
        int earliest = SERVED;
        double highest = Double.NEGATIVE_INFINITY;
        for (int at = starts[member]; at < starts[member + 1]; at++) {
            int partner = table.shortlists()[member][at - starts[member]];
            if (open[partner] && !Double.isNaN(appeals[at])) {
                int since = waitingSince(member, partner);
                if (since != earliest
                        ? since < earliest
                        : rule.outranks(member, partner, appeals[at], foremost, highest)) {
                    foremost = partner;
                    earliest = since;
                    highest = appeals[at];
                }
            }
        }
        return foremost == Snapshot.NOBODY
                ? null
                : new Bid(
                        member,
                        foremost,
                        earliest,
                        highest,
                        table.snapshot().ties().ofPair(member, foremost));
    }

    private int waitingSince(int a, int b) {
        return Math.min(waitingSince(a), waitingSince(b));
    }

    private int waitingSince(int member) {
        return ledger.isEmpty(member) ? table.snapshot().lastIntroduced(member) : SERVED;
    }
}
