package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.vector.Kernel;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.matching.internal.snapshot.GroupTable;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The candidates of a search, one per lane, with a tree of the runs of lanes that share a kind. */
public final class Pool {
    final int[] members;
    final IntPredicate available;
    final Group root;
    /** Null unless the scorer has vectors. */
    final @Nullable Panel panel;

    /**
     * A run of lanes. At each level of the tree it is split by one table's kinds, and at the last into cohorts: members
     * whom no table tells apart.
     *
     * @param sample any member in the run
     */
    record Group(int from, int to, int sample, List<Group> parts) {}

    Pool(Snapshot snapshot, Kernel kernel, int[] members, IntPredicate available) {
        this.members = members;
        this.available = available;
        this.root = new Group(0, members.length, Snapshot.NOBODY, split(0, members.length, snapshot.tables(), 0));
        this.panel = snapshot.screenedScores()
                .map(scores -> scores.pack(kernel, members))
                .orElse(null);
    }

    public int size() {
        return members.length;
    }

    /** The members who are still available, in rising order. */
    public int[] remaining() {
        return Order.filter(members, available);
    }

    /** See {@link Panel#strike}. */
    void strike(int lane) {
        if (panel != null) {
            panel.strike(lane);
        }
    }

    private List<Group> split(int from, int to, List<GroupTable> tables, int level) {
        List<Group> parts = new ArrayList<>();
        int start = from;
        for (int end = from + 1; end <= to; end++) {
            if (end == to || differ(members[start], members[end], tables, level)) {
                parts.add(new Group(
                        start,
                        end,
                        members[start],
                        level < tables.size() ? split(start, end, tables, level + 1) : List.of()));
                start = end;
            }
        }
        return parts;
    }

    private static boolean differ(int a, int b, List<GroupTable> tables, int level) {
        if (level < tables.size()) {
            return tables.get(level).kind(a) != tables.get(level).kind(b);
        }
        for (GroupTable table : tables) {
            if (table.wish(a) != table.wish(b)) {
                return true;
            }
        }
        return false;
    }
}
