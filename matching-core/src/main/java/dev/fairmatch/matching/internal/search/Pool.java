package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.GroupTable;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The candidates of a search, one per lane, with a tree of the runs of lanes that share a kind. */
public final class Pool {
    /** A small group with only a handful of each kind is left mixed, since a kernel would be given too little at a time. */
    private static final int MAX_MIXED = 1024;

    private static final int HANDFUL = 16;

    final int[] members;
    final IntPredicate available;
    final Group root;
    private final @Nullable Sieve sieve;

    /**
     * A run of lanes. At each level of the tree it is split by one table's kinds, and at the last into cohorts: members
     * whom no table tells apart.
     *
     * @param sample any member in the run
     */
    record Group(int from, int to, int sample, List<Group> parts) {
        /** Of a group that is not a cohort: whether it was left unsplit. */
        boolean isMixed() {
            return parts.isEmpty();
        }
    }

    /** A pool with no sieve yet. */
    Pool(Snapshot snapshot, int[] members, IntPredicate available) {
        this.members = members;
        this.available = available;
        this.root = new Group(0, members.length, Snapshot.NOBODY, split(0, members.length, snapshot, 0));
        this.sieve = null;
    }

    private Pool(Pool source, Sieve sieve) {
        this.members = source.members;
        this.available = source.available;
        this.root = source.root;
        this.sieve = sieve;
    }

    Pool with(Sieve sieve) {
        return new Pool(this, sieve);
    }

    /** There is none unless the scorer has vectors. */
    Sieve sieve() {
        return Objects.requireNonNull(sieve);
    }

    public int size() {
        return members.length;
    }

    /** The members who are still available, in rising order. */
    public int[] remaining() {
        return Order.filter(members, available);
    }

    private List<Group> split(int from, int to, Snapshot snapshot, int level) {
        List<GroupTable> tables = snapshot.tables();
        if (level < tables.size() && to - from <= MAX_MIXED && to - from < HANDFUL * countKinds(from, to, snapshot)) {
            return List.of();
        }
        List<Group> parts = new ArrayList<>();
        int start = from;
        for (int end = from + 1; end <= to; end++) {
            if (end == to || differ(members[start], members[end], tables, level)) {
                parts.add(new Group(
                        start,
                        end,
                        members[start],
                        level < tables.size() ? split(start, end, snapshot, level + 1) : List.of()));
                start = end;
            }
        }
        return parts;
    }

    private int countKinds(int from, int to, Snapshot snapshot) {
        int kinds = 1;
        for (int lane = from + 1; lane < to; lane++) {
            kinds += snapshot.areOfOneKind(members[lane - 1], members[lane]) ? 0 : 1;
        }
        return kinds;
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
