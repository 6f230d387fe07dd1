package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Member;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Sorts members by id. Each comparison of two ids waits for memory, so it sorts by a number made of the first characters
 * that tell ids apart, and compares only those that this leaves equal.
 */
final class IdOrder {
    private static final int LARGEST_BYTE = 0xFF;

    private static final int SAMPLE = 256;

    private IdOrder() {}

    /** Refuses members who share an id. */
    static Member[] sort(List<Member> members, Workers workers) {
        String prefix = usualPrefix(members);
        long[] keys = new long[members.size()];
        workers.forEachItem(keys.length, i -> keys[i] = key(members.get(i).id(), prefix));
        int[] byLowHalf = Order.by(Order.upTo(keys.length), i -> (int) keys[i] ^ Integer.MIN_VALUE);
        int[] order = Order.by(byLowHalf, i -> (int) (keys[i] >>> Integer.SIZE) ^ Integer.MIN_VALUE);

        Member[] sorted = new Member[keys.length];
        workers.forEachItem(sorted.length, place -> sorted[place] = members.get(order[place]));
        for (int from = 0, to = 1; to <= sorted.length; to++) {

            if (to == sorted.length || keys[order[to]] != keys[order[from]]) {
                if (to - from > 1) {
                    sortByWholeIds(sorted, from, to);
                }
                from = to;
            }
        }
        return sorted;
    }

    /** How all ids in a sample begin, such as {@code user-00}. */
    private static String usualPrefix(List<Member> members) {
        String prefix = members.isEmpty() ? "" : members.get(members.size() - 1).id();
        for (int i = 0; i < members.size(); i += 1 + members.size() / SAMPLE) {
            while (!members.get(i).id().startsWith(prefix)) {
                prefix = prefix.substring(0, prefix.length() - 1);
            }
        }
        return prefix;
    }

    /** A byte for each character after the prefix, until one is too large for that. Unsigned, it never falls as ids rise. */
    private static long key(String id, String prefix) {
        if (!id.startsWith(prefix)) {
            return id.compareTo(prefix) < 0 ? 0 : -1;
        }
        int start = prefix.length();
        long key = 0;
        for (int i = 0; i < Math.min(Long.BYTES, id.length() - start); i++) {
            long character = Math.min(id.charAt(start + i), LARGEST_BYTE);
            key |= character << ((Long.BYTES - 1 - i) * Byte.SIZE);
            if (character == LARGEST_BYTE) {
                break;
            }
        }
        return key;
    }

    private static void sortByWholeIds(Member[] members, int from, int to) {
        Arrays.sort(members, from, to, Comparator.comparing(Member::id));
        for (int i = from + 1; i < to; i++) {
            if (members[i].id().equals(members[i - 1].id())) {
                throw new IllegalArgumentException("two members have the id " + members[i].id());
            }
        }
    }
}
