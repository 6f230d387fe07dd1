package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.Money;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Currency;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Past items, ready to be replayed any number of times. Immutable. Each takes 32 bytes, plus its order's text. */
public final class History {
    private static final long MAX_ID = 999_999_999_999_999_999L;

    private final SortedMap<LocalDate, long[]> days = new TreeMap<>();
    private final List<Book> books;
    private final Map<String, Integer> itemsBySeller;
    private final TextPool orders;
    private final Set<String> refundedOrders = new HashSet<>();
    private final int size;

    /** What many items have in common. */
    private record Book(String sellerId, Currency currency) {}

    private History(List<Line> lines, List<Book> books, TextPool orders) {
        this.books = books;
        this.orders = orders;
        Map<Integer, List<Line>> byDay = new HashMap<>();
        int[] itemsByBook = new int[books.size()];
        lines.sort(Comparator.comparingLong(Line::place));
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (i > 0 && lines.get(i - 1).place() == line.place()) {
                requireSame(lines.get(i - 1), line);
                continue;
            }
            byDay.computeIfAbsent(line.epochDay(), day -> new ArrayList<>()).add(line);
            itemsByBook[line.book()]++;
            if (line.kind() == ItemKind.REFUND && line.order() != Line.NONE) {
                refundedOrders.add(orders.get(line.order()));
            }
        }
        byDay.forEach((day, ofDay) -> {
            ofDay.sort(Comparator.comparingLong(line -> 2L * line.book() + (line.kind() == ItemKind.REFUND ? 1 : 0)));
            days.put(LocalDate.ofEpochDay(day), Line.pack(ofDay));
        });
        Map<String, Integer> counts = new HashMap<>();
        for (int book = 0; book < itemsByBook.length; book++) {
            counts.merge(books.get(book).sellerId(), itemsByBook[book], Integer::sum);
        }
        this.itemsBySeller = Collections.unmodifiableMap(counts);
        this.size = Arrays.stream(itemsByBook).sum();
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The number of distinct items. */
    public int size() {
        return size;
    }

    /** How many items each seller has. */
    public Map<String, Integer> itemsBySeller() {
        return itemsBySeller;
    }

    SortedSet<LocalDate> dates() {
        return new TreeSet<>(days.keySet());
    }

    /**
     * Visits the items of one date seller by seller, so that each seller's record is fetched from memory once. Refunds
     * come last, so that they find that day's orders. Each item's key is its id.
     */
    void forEachOn(LocalDate date, Consumer<Item> action) {
        // Only refunds look at an order's totals, so the store is spared those of all other orders.
        Predicate<String> keepsOrder = refundedOrders::contains;
        Line.unpack(
                days.getOrDefault(date, new long[0]),
                (int) date.toEpochDay(),
                line -> action.accept(item(line, date, keepsOrder)));
    }

    /** Where one of those items comes among all. */
    static long placeOf(Item item) {
        return Line.place(Long.parseLong(item.key()), item.kind());
    }

    private Item item(Line line, LocalDate date, Predicate<String> keepsOrder) {
        String order = line.order() == Line.NONE ? null : orders.get(line.order());
        Book book = books.get(line.book());
        return new Item(
                line.kind(),
                Long.toString(line.id()),
                book.sellerId(),
                new Money(line.amount(), book.currency()),
                date,
                order != null && keepsOrder.test(order) ? order : null,
                line.fee() == Line.NONE ? null : new Money(line.fee(), book.currency()));
    }

    private void requireSame(Line first, Line second) {
        Function<Line, Item> whole = line -> item(line, LocalDate.ofEpochDay(line.epochDay()), order -> true);
        if (!whole.apply(first).equals(whole.apply(second))) {
            throw new RepeatedIdException(first.kind(), first.id());
        }
    }

    /** Two items of one kind and id differ in content. */
    public static final class RepeatedIdException extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        private final ItemKind kind;
        private final long id;

        private RepeatedIdException(ItemKind kind, long id) {
            super(kind + " " + id + " appears twice, with different content");
            this.kind = kind;
            this.id = id;
        }

        public ItemKind kind() {
            return kind;
        }

        public long id() {
            return id;
        }
    }

    /** Collects items, in any order. Not thread-safe. */
    public static final class Builder {
        private final List<Line> lines = new ArrayList<>();
        private final Map<String, String> sellerIds = new HashMap<>();
        private final List<Book> books = new ArrayList<>();
        private final Map<Book, Integer> bookNumbers = new HashMap<>();
        private final TextPool orders = new TextPool();

        private Builder() {}

        /**
         * Adds an item. An exact repeat counts once.
         *
         * @param id orders the items, and stands in for the item's key; from 0, with at most 18 digits
         */
        public Builder add(long id, Item item) {
            if (id < 0 || id > MAX_ID) {
                throw new IllegalArgumentException("an id must be from 0 to " + MAX_ID + ", was " + id);
            }
            String order = item.order();
            Money fee = item.fee();
            lines.add(new Line(
                    Line.place(id, item.kind()),
                    bookNumbers.computeIfAbsent(
                            new Book(item.sellerId(), item.amount().currency()), this::open),
                    (int) item.date().toEpochDay(),
                    item.amount().minorUnits(),
                    fee == null ? Line.NONE : fee.minorUnits(),
                    order == null ? Line.NONE : orders.add(order)));
            return this;
        }

        /** Throws {@link RepeatedIdException} if two items of one kind and id differ. */
        public History build() {
            return new History(lines, List.copyOf(books), orders);
        }

        private int open(Book book) {
            books.add(new Book(sellerIds.computeIfAbsent(book.sellerId(), same -> same), book.currency()));
            return books.size() - 1;
        }
    }
}
