package dev.fairmatch.matching.internal.allocation;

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
    private final double[][] appeals;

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

    SlotRound(Table table, SlotRule rule) {
        this.table = table;
        this.ledger = table.ledger();
        this.rule = rule;
        this.open = new boolean[table.size()];
        this.appeals = new double[table.size()][];
    }

    void run() {
        for (int member = 0; member < open.length; member++) {
            promoteExtra(member);
        }
        for (int member = 0; member < open.length; member++) {
            open[member] = ledger.hasRoom(member) && !ledger.hasSlot(member, rule.number());
        }
        @Nullable Bid[] bids = new Bid[open.length];
        table.workers().forEachItem(open.length, member -> {
            if (open[member]) {
                appeals[member] = weighPool(member);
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
    private void promoteExtra(int member) {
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

    private double[] weighPool(int member) {
        double[] joint = new double[rule.poolSize(member)];
        for (int rank = 0; rank < joint.length; rank++) {
            int candidate = table.shortlists()[member][rank];
            joint[rank] = open[candidate] && !ledger.has(member, candidate)
                    ? rule.appeal(member, candidate) / 2 + rule.appeal(candidate, member) / 2
                    : Double.NaN;
        }
        return joint;
    }

    private @Nullable Bid foremostBid(int member) {
        Bid foremost = null;
        for (int rank = 0; rank < appeals[member].length; rank++) {
            int partner = table.shortlists()[member][rank];
            double appeal = appeals[member][rank];
            if (open[partner] && !Double.isNaN(appeal)) {
                Bid bid = new Bid(
                        member,
                        partner,
                        waitingSince(member, partner),
                        appeal,
                        table.snapshot().ties().ofPair(member, partner));
                if (foremost == null || bid.compareTo(foremost) < 0) {
                    foremost = bid;
                }
            }
        }
        return foremost;
    }

    private int waitingSince(int a, int b) {
        return Math.min(waitingSince(a), waitingSince(b));
    }

    private int waitingSince(int member) {
        return ledger.isEmpty(member) ? table.snapshot().lastIntroduced(member) : SERVED;
    }
}
