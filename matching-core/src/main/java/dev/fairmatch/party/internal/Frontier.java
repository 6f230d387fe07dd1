package dev.fairmatch.party.internal;

import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** The low end of a stored, numbered list, with changes laid over it. It reads only as far as it must. */
final class Frontier<T> {
    private static final int FIRST_PAGE = 8;
    private static final int MAX_PAGE = 1024;

    private final BiFunction<Long, Integer, List<T>> pages;
    private final ToLongFunction<T> numberOf;
    private final NavigableMap<Long, T> known = new TreeMap<>();
    private final Set<Long> changed = new HashSet<>();
    private long readUpTo;
    private int page = FIRST_PAGE;

    /** {@code pages} gives up to so many of those after a number. */
    Frontier(BiFunction<Long, Integer, List<T>> pages, ToLongFunction<T> numberOf, boolean storeHasNone) {
        this.pages = pages;
        this.numberOf = numberOf;
        this.readUpTo = storeHasNone ? Long.MAX_VALUE : 0;
    }

    void put(T value) {
        changed.add(numberOf.applyAsLong(value));
        known.put(numberOf.applyAsLong(value), value);
    }

    void remove(long number) {
        changed.add(number);
        known.remove(number);
    }

    /** There must be one. */
    T first() {
        while (readUpTo < Long.MAX_VALUE && (known.isEmpty() || known.firstKey() > readUpTo)) {
            List<T> next = pages.apply(readUpTo, page);
            next.stream()
                    .filter(value -> !changed.contains(numberOf.applyAsLong(value)))
                    .forEach(value -> known.put(numberOf.applyAsLong(value), value));
            readUpTo = next.size() < page ? Long.MAX_VALUE : numberOf.applyAsLong(next.get(page - 1));
            page = Math.min(MAX_PAGE, 4 * page);
        }
        return Objects.requireNonNull(known.firstEntry(), "the store's totals do not match its rows")
                .getValue();
    }
}
