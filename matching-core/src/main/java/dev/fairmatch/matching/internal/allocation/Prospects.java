package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.internal.search.Pool;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Each member's best candidate among those who are still available and not yet theirs.
 *
 * <p>It reads down the member's shortlist, and needs a rescan when that runs out. Since candidates only ever become
 * unavailable, a list never goes stale. So who is rescanned, and when, affects speed and never the result.
 */
final class Prospects {
    /** The member's list has run out, and only a {@link #rescan} can tell. */
    static final int UNKNOWN = -2;

    private static final int RESCAN_DEPTH = 4;

    /** Rebuilding a pool costs about as much as scanning it this many times. */
    private static final int SCANS_PER_REBUILD = 512;

    private final Table table;
    private final IntPredicate available;
    private final int[][] lists;
    private final int[] cursors;
    private final BitSet rescanned = new BitSet();
    private @Nullable Pool pool;
    private long scans;
    private long nextCount;

    /** Tracks who passes {@code available}, which may only ever change to false. */
    Prospects(Table table, IntPredicate available) {
        this.table = table;
        this.available = available;
        this.lists = table.shortlists().clone();
        this.cursors = new int[lists.length];
    }

    /** A candidate, {@link Snapshot#NOBODY} or {@link #UNKNOWN}. */
    int best(int member) {
        int[] list = lists[member];
        for (; cursors[member] < list.length; cursors[member]++) {
            int candidate = list[cursors[member]];
            if (available.test(candidate) && !table.ledger().has(member, candidate)) {
                return candidate;
            }
        }
        boolean heldEveryone = list.length < (rescanned.get(member) ? RESCAN_DEPTH : table.depth());
        return heldEveryone ? Snapshot.NOBODY : UNKNOWN;
    }

    /** For a member whose list has run out: a score that none of their remaining candidates exceeds. */
    double ceiling(int member) {
        return table.snapshot().score(member, lists[member][lists[member].length - 1]);
    }

    /** Gives these members new lists. Many at once cost far less each than one at a time. */
    void rescan(int... members) {
        int[] askers = members.clone();
        Arrays.sort(askers);
        table.search().rescan(askers, poolFor(askers.length), table.ledger()::has, RESCAN_DEPTH, lists);
        for (int member : askers) {
            cursors[member] = 0;
            rescanned.set(member);
        }
    }

    /** Rebuilds the pool once scanning those who have gone has cost about as much as that would. */
    private Pool poolFor(int moreScans) {
        scans += moreScans;
        if (pool == null) {
            pool = table.search().pool(Order.filter(Order.upTo(lists.length), available), available);
        } else if (scans >= nextCount) {
            int[] remaining = pool.remaining();
            if ((pool.size() - remaining.length) * scans > (long) SCANS_PER_REBUILD * pool.size()) {
                pool = table.search().pool(remaining, available);
                scans = moreScans;
            }
            nextCount = scans + 4 * SCANS_PER_REBUILD;
        }
        return pool;
    }
}
