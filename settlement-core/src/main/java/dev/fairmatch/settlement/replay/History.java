package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.Money;
import java.time.LocalDate;
import java.util.ArrayList;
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
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Past items, ready to be replayed any number of times. Immutable. Each takes about 60 bytes, plus its order's text. */
public final class History {
    private static final int NONE = -1;
    /** Ids are unique only within a kind. */
    private static final int KINDS = ItemKind.values().length;

    private static final List<ItemKind> KIND_ORDER = List.of(ItemKind.values());
    private static final long MAX_ID = 999_999_999_999_999_999L;

    private final SortedMap<LocalDate, List<Line>> days = new TreeMap<>();
    private final Map<String, Integer> itemsBySeller;
    private final TextPool orders;
    private final Set<String> refundedOrders = new HashSet<>();
    private final int size;

    /** What many items have in common. */
    private record Book(String sellerId, Currency currency) {}

    /** {@code place} orders items by id and then by kind. {@code fee} and {@code order} may be {@link #NONE}. */
    private record Line(long place, Book book, LocalDate date, long amount, long fee, int order) {
        ItemKind kind() {
            return KIND_ORDER.get((int) (place % KINDS));
        }
    }

    private History(List<Line> lines, TextPool orders) {
        this.orders = orders;
        Map<String, Integer> counts = new HashMap<>();
        lines.sort(Comparator.comparingLong(Line::place));
        int distinct = 0;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (i > 0 && lines.get(i - 1).place() == line.place()) {
                requireSame(lines.get(i - 1), line);
                continue;
            }
            distinct++;
            days.computeIfAbsent(line.date(), date -> new ArrayList<>()).add(line);
            counts.merge(line.book().sellerId(), 1, Integer::sum);
            if (line.kind() == ItemKind.REFUND && line.order() != NONE) {
                refundedOrders.add(orders.get(line.order()));
            }
        }
        this.itemsBySeller = Collections.unmodifiableMap(counts);
        this.size = distinct;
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

    /** Visits the items of one date by id, but refunds last so that they find that day's orders. Each one's key is its id. */
    void forEachOn(LocalDate date, Consumer<Item> action) {
        List<Line> lines = days.getOrDefault(date, List.of());
        Predicate<Line> isRefund = line -> line.kind() == ItemKind.REFUND;
        // Only refunds look at an order's totals, so the store is spared those of all other orders.
        Stream.concat(lines.stream().filter(isRefund.negate()), lines.stream().filter(isRefund))
                .forEach(line -> action.accept(item(line, refundedOrders::contains)));
    }

    /** Where one of those items comes among all. */
    static long placeOf(Item item) {
        return place(Long.parseLong(item.key()), item.kind());
    }

    private static long place(long id, ItemKind kind) {
        return id * KINDS + KIND_ORDER.indexOf(kind);
    }

    private Item item(Line line, Predicate<String> keepsOrder) {
        String order = line.order() == NONE ? null : orders.get(line.order());
        Currency currency = line.book().currency();
        return new Item(
                line.kind(),
                Long.toString(line.place() / KINDS),
                line.book().sellerId(),
                new Money(line.amount(), currency),
                line.date(),
                order != null && keepsOrder.test(order) ? order : null,
                line.fee() == NONE ? null : new Money(line.fee(), currency));
    }

    private void requireSame(Line first, Line second) {
        Item item = item(first, order -> true);
        if (!item.equals(item(second, order -> true))) {
            throw new RepeatedIdException(item.kind(), first.place() / KINDS);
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
        private final Map<Book, Book> books = new HashMap<>();
        private final Map<LocalDate, LocalDate> dates = new HashMap<>();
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
            Book book = new Book(
                    sellerIds.computeIfAbsent(item.sellerId(), same -> same),
                    item.amount().currency());
            String order = item.order();
            Money fee = item.fee();
            lines.add(new Line(
                    place(id, item.kind()),
                    books.computeIfAbsent(book, same -> same),
                    dates.computeIfAbsent(item.date(), same -> same),
                    item.amount().minorUnits(),
                    fee == null ? NONE : fee.minorUnits(),
                    order == null ? NONE : orders.add(order)));
            return this;
        }

        /** Throws {@link RepeatedIdException} if two items of one kind and id differ. */
        public History build() {
            return new History(lines, orders);
        }
    }
}
