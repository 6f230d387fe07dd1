package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Gives out best matches so that they are stable: no two members score each other above both of theirs.
 *
 * <p>A pair has one score, so the only stable matching is the greedy one. It is found without sorting all pairs, by
 * following each member's pointer to their best free candidate until two point at each other (Preis, 1999). Members
 * whose lists run out are rescanned together, pass after pass. Where everyone wants the same few, a pass settles almost
 * nobody; then each is rescanned as the chain reaches them, which takes a few scans per member in all.
 */
final class BestRound {
    /** A scan for one member alone costs about this many times their share of a pass. */
    private static final int LONE_SCAN_COST = 8;

    /** Fewer askers would have too few candidates in common. */
    private static final int MIN_PASS = 4096;

    private final Table table;
    private final Ledger ledger;
    private final Prospects prospects;
    private final int[] chain;
    private final BitSet stalled = new BitSet();

    BestRound(Table table) {
        this.table = table;
        this.ledger = table.ledger();
        this.prospects = new Prospects(table, ledger::isEmpty);
        this.chain = new int[table.size()];
    }

    void run() {
        int[] waiting = Order.upTo(table.size());
        boolean passesPay = true;
        while (waiting.length > 0) {
            stalled.clear();
            for (int member : waiting) {
                table.workers().checkpoint();
                follow(member, passesPay);
            }
            int settled = waiting.length - stalled.cardinality();
            waiting = stalled.stream().toArray();
            int[] next = nextToSettle(Order.filter(waiting, member -> prospects.best(member) == Prospects.UNKNOWN));
            passesPay = (long) settled * LONE_SCAN_COST >= next.length;
            if (passesPay && next.length > 0) {
                prospects.rescan(next);
            }
        }
    }

    /** Of many, the third who may still score highest. The others' new lists would run out before their turn came. */
    private int[] nextToSettle(int[] unknown) {
        if (unknown.length <= MIN_PASS) {
            return unknown;
        }
        int[] highestFirst =
                Order.by(unknown, member -> (int) (Order.falling(prospects.ceiling(member)) >> Integer.SIZE));
        return Arrays.copyOf(highestFirst, Math.max(MIN_PASS, unknown.length / 3));
    }

    /** Settles a member and those along their chain, or marks them as stalled behind a list that has run out. */
    private void follow(int first, boolean mayStall) {
        int length = 0;
        if (ledger.isEmpty(first) && !stalled.get(first)) {
            chain[length++] = first;
        }
        while (length > 0) {
            int member = chain[length - 1];
            int best = prospects.best(member);
            if (best == Snapshot.NOBODY) {
                length--;
            } else if (best == Prospects.UNKNOWN && !mayStall) {
                prospects.rescan(member);
            } else if (best == Prospects.UNKNOWN || stalled.get(best)) {
                while (length > 0) {
                    stalled.set(chain[--length]);
                }
            } else if (length > 1 && best == chain[length - 2]) {
                ledger.pair(member, best, Ledger.BEST);
                length -= 2;
            } else {
                chain[length++] = best;
            }
        }
    }
}
