package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.matching.Slot;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Who has whom so far, and in which slot. Threads may change it at once only for different members. */
public final class Ledger {
    /** Slots are numbered as they are shown: best, then the selector's from 1, then extra. */
    static final int BEST = 0;

    private final List<String> slotNames;
    private final int[] starts;
    // Bytes, since these two are read at random all through a round, and should stay in cache.
    private final byte[] counts;
    private final byte[] rooms;

    private final int[] partners;
    private final short[] slots;

    /** Nobody may have room for more than 127. */
    Ledger(int members, IntUnaryOperator room, List<Slot> selectorSlots) {
        this.slotNames = Stream.of(Stream.of(Slot.BEST), selectorSlots.stream().map(Slot::name), Stream.of(Slot.EXTRA))
                .flatMap(names -> names)
                .toList();
        this.starts = new int[members + 1];
        this.counts = new byte[members];
        this.rooms = new byte[members];
        for (int member = 0; member < members; member++) {
            rooms[member] = (byte) room.applyAsInt(member);
            starts[member + 1] = Math.addExact(starts[member], rooms[member]);
        }
        this.partners = new int[starts[members]];
        this.slots = new short[starts[members]];
    }

    public int count(int member) {
        return counts[member];
    }

    /** A member's matches are kept in the order of their slots. */
    public int partner(int member, int place) {
        return partners[starts[member] + place];
    }

    public int slot(int member, int place) {
        return slots[starts[member] + place];
    }

    /** By slot number. */
    public List<String> slotNames() {
        return slotNames;
    }

    int extraSlot() {
        return slotNames.size() - 1;
    }

    boolean isEmpty(int member) {
        return counts[member] == 0;
    }

    boolean hasRoom(int member) {
        return counts[member] < rooms[member];
    }

    boolean hasSlot(int member, int slot) {
        for (int at = starts[member]; at < starts[member] + counts[member]; at++) {
            if (slots[at] == slot) {
                return true;
            }
        }
        return false;
    }

    boolean has(int member, int partner) {
        return find(member, partner) >= 0;
    }

    /** Introduces two members to each other. */
    void pair(int a, int b, int slot) {
        show(a, b, slot);
        show(b, a, slot);
    }

    void unpair(int a, int b) {
        withdraw(a, b);
        withdraw(b, a);
    }

    /** Shows a partner to a member, one way. */
    void show(int member, int partner, int slot) {
        int at = starts[member] + counts[member]++;
        for (; at > starts[member] && slots[at - 1] > slot; at--) {
            partners[at] = partners[at - 1];
            slots[at] = slots[at - 1];
        }
        partners[at] = partner;
        slots[at] = (short) slot;
    }

    /** Puts a member's extras, which came in the order of their making, in this order instead. */
    void sortExtras(int member, Comparator<Integer> order) {
        int end = starts[member] + counts[member];
        int first = end;
        while (first > starts[member] && slots[first - 1] == extraSlot()) {
            first--;
        }
        if (end - first > 1) {
            int[] sorted = Arrays.stream(partners, first, end)
                    .boxed()
                    .sorted(order)
                    .mapToInt(partner -> partner)
                    .toArray();
            System.arraycopy(sorted, 0, partners, first, sorted.length);
        }
    }

    private void withdraw(int member, int partner) {
        int at = find(member, partner);
        int after = starts[member] + --counts[member] - at;
        System.arraycopy(partners, at + 1, partners, at, after);
        System.arraycopy(slots, at + 1, slots, at, after);
    }

    private int find(int member, int partner) {
        for (int at = starts[member]; at < starts[member] + counts[member]; at++) {
            if (partners[at] == partner) {
                return at;
            }
        }
        return -1;
    }
}
