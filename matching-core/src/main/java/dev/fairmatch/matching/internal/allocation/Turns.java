package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Lets members take their best available candidate, one after another.
 *
 * <p>When a member's list has run out, those soon to follow are rescanned with them. How far to look ahead adapts: the
 * further, the cheaper each scan, but the more lists are used up by others before their turn.
 */
final class Turns {
    private static final int MIN_LOOKAHEAD = 16;

    private final Table table;
    private final Prospects prospects;
    private int lookahead = MIN_LOOKAHEAD;

    /** What a member does with their best candidate. */
    @FunctionalInterface
    interface Taking {
        void take(int member, int candidate);
    }

    Turns(Table table, IntPredicate available) {
        this.table = table;
        this.prospects = new Prospects(table, available);
    }

    /**
     * Gives one turn to each member who wants it when it comes.
     *
     * @param beforeTurn told whose turn is next
     * @return whether anyone took a candidate
     */
    boolean lap(int[] order, IntPredicate wantsTurn, IntConsumer beforeTurn, Taking taking) {
        boolean taken = false;
        int horizon = 0;
        for (int turn = 0; turn < order.length; turn++) {
            int member = order[turn];
            if (!wantsTurn.test(member)) {
                continue;
            }
            table.workers().checkpoint();
            beforeTurn.accept(member);
            if (prospects.best(member) == Prospects.UNKNOWN) {
                horizon = rescanAhead(order, turn, horizon, wantsTurn);
            }
            int candidate = prospects.best(member);
            if (candidate != Snapshot.NOBODY) {
                taking.take(member, candidate);
                taken = true;
            }
        }
        return taken;
    }

    /** Returns the new horizon: the first turn that no rescan has looked at. */
    private int rescanAhead(int[] order, int turn, int horizon, IntPredicate wantsTurn) {
        int end = (int) Math.min(order.length, (long) turn + lookahead);
        int[] turns = IntStream.range(turn, end)
                .filter(ahead -> wantsTurn.test(order[ahead]) && prospects.best(order[ahead]) == Prospects.UNKNOWN)
                .toArray();
        prospects.rescan(Arrays.stream(turns).map(ahead -> order[ahead]).toArray());
        long repeats = Arrays.stream(turns).filter(ahead -> ahead < horizon).count();
        lookahead = 2 * repeats > turns.length
                ? Math.max(MIN_LOOKAHEAD, lookahead / 2)
                : Math.min(order.length, lookahead + lookahead / 2);
        return Math.max(horizon, end);
    }
}
