package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.ItemKind;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * One item of a {@link History}.
 *
 * @param place orders items by id and then by kind, since ids are unique only within a kind
 * @param book the number of its seller and currency
 * @param fee may be {@link #NONE}, like {@code order}, which is a handle in a {@link TextPool}
 */
record Line(long place, int book, int epochDay, long amount, long fee, int order) {
    static final int NONE = -1;

    private static final List<ItemKind> KINDS = List.of(ItemKind.values());
    private static final int LONGS = 4;

    static long place(long id, ItemKind kind) {
        return id * KINDS.size() + KINDS.indexOf(kind);
    }

    /** Lines of one day as plain numbers, which cost the garbage collector nothing however many there are. */
    static long[] pack(List<Line> lines) {
        return lines.stream()
                .flatMapToLong(line ->
                        LongStream.of(line.place, line.amount, line.fee, (long) line.order << Integer.SIZE | line.book))
                .toArray();
    }

    static void unpack(long[] packed, int epochDay, Consumer<Line> action) {
        for (int at = 0; at < packed.length; at += LONGS) {
            int order = (int) (packed[at + 3] >> Integer.SIZE);
            action.accept(new Line(packed[at], (int) packed[at + 3], epochDay, packed[at + 1], packed[at + 2], order));
        }
    }

    long id() {
        return place / KINDS.size();
    }

    ItemKind kind() {
        return KINDS.get((int) (place % KINDS.size()));
    }
}
