package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.LookAlikes;
import dev.fairmatch.cli.files.Row;
import dev.fairmatch.cli.files.Spelling;
import dev.fairmatch.cli.files.Thousands;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.replay.History;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Currency;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads an items file. A faulty row always stops the run: money is never skipped. */
public final class ItemsFile {
    static final List<String> COLUMNS = List.of("id", "seller", "kind", "amount", "currency", "occurred_at");

    /** Spreadsheets write numbers this large as 1.23457E+11. */
    private static final BigDecimal SHORTENED_FROM = new BigDecimal("1E+11");

    private final CsvFile file;
    private final ZoneId zone;
    private final Column id;
    private final Column seller;
    private final Column kind;
    private final Column amount;
    private final Column currency;
    private final Column occurredAt;
    private final Optional<Column> order;
    private final Optional<Column> fee;
    private final Function<String, ItemKind> kinds = Row.keywords(ItemKind.class);
    private final CurrencySigns signs = new CurrencySigns();
    private final Map<String, Currency> currencies = new HashMap<>();

    private final History.Builder history = History.builder();
    /** For each row its id and then its line, to place a repeated id, which shows only at the end. */
    private final Map<ItemKind, LongStream.Builder> idsAndLines = new EnumMap<>(ItemKind.class);

    private final Consumer<Item> eachItem;

    ItemsFile(CsvFile file, ZoneId zone, Consumer<Item> eachItem) {
        this.eachItem = eachItem;
        this.file = file;
        this.zone = zone;
        this.id = file.required("id");
        this.seller = file.required("seller");
        this.kind = file.required("kind");
        this.amount = file.required("amount");
        this.currency = file.required("currency");
        this.occurredAt = file.required("occurred_at");
        this.order = file.optional("order");
        this.fee = file.optional("fee");
        file.forEachRow(this::add);
    }

    /** A file's items in the order of their ids, which are their keys. */
    public static List<Item> inOrder(Path path, Spelling spelling, ZoneId zone, Consumer<String> notes) {
        record Numbered(long id, Item item) {}
        List<Numbered> items = new ArrayList<>();
        History history = CsvFile.parse(
                path,
                spelling,
                COLUMNS,
                notes,
                file -> new ItemsFile(file, zone, item -> items.add(new Numbered(Long.parseLong(item.key()), item)))
                        .toHistory());
        noteLookAlikes(path, history, notes);
        return items.stream()
                .sorted(Comparator.comparingLong(Numbered::id).thenComparing(one -> one.item.kind()))
                .map(Numbered::item)
                .toList();
    }

    static void noteLookAlikes(Path path, History history, Consumer<String> notes) {
        LookAlikes.note(path, "sellers", history.itemsBySeller().keySet().stream(), notes);
    }

    History toHistory() {
        try {
            return history.build();
        } catch (History.RepeatedIdException e) {
            long[] rows =
                    Objects.requireNonNull(idsAndLines.get(e.kind())).build().toArray();
            String lines = IntStream.range(0, rows.length / 2)
                    .filter(row -> rows[2 * row] == e.id())
                    .limit(10)
                    .mapToObj(row -> Long.toString(rows[2 * row + 1]))
                    .collect(Collectors.joining(", "));
            throw new BadInput(
                    file.path() + ", lines " + lines + ", column id, value '" + e.id() + "': " + e.getMessage());
        }
    }

    private void add(Row row) {
        row.requireFit();
        long number = row.read(id, ItemsFile::parseId);
        ItemKind itemKind = row.read(kind, kinds);
        Currency unit =
                row.read(currency, text -> currencies.computeIfAbsent(text, key -> Money.currency(Row.word(key))));
        Money money =
                money(row, amount, unit, itemKind == ItemKind.ADJUSTMENT ? null : "only an adjustment may be negative");
        Money ownFee = fee.filter(row::hasValue)
                .map(column -> money(row, column, unit, "a fee must not be negative"))
                .orElse(null);
        if (itemKind == ItemKind.REFUND && ownFee != null && ownFee.minorUnits() > money.minorUnits()) {
            throw row.fault(fee.orElseThrow(), "a refund cannot return more fee than its amount");
        }
        Item item = new Item(
                itemKind,
                Long.toString(number),
                row.id(seller),
                money,
                row.read(occurredAt, text -> row.date(text, zone)),
                order.filter(row::hasValue).map(row::id).orElse(null),
                ownFee);
        row.read(id, text -> history.add(number, item));
        eachItem.accept(item);
        idsAndLines
                .computeIfAbsent(itemKind, key -> LongStream.builder())
                .add(number)
                .add(row.line());
    }

    /** Strict, since a spreadsheet that shows an id as 1.23E+17 has lost its last digits. */
    private static long parseId(String text) {
        String digits = text.strip();
        int mark = Math.max(digits.indexOf('.'), digits.indexOf(','));
        try {
            // Three zeros could be a thousand.
            return Long.parseLong(
                    mark > 0 && digits.substring(mark + 1).matches("00?") ? digits.substring(0, mark) : digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("not a whole number of up to 18 digits", e);
        }
    }

    private Money money(Row row, Column column, Currency unit, @Nullable String whyNotNegative) {
        return row.number(
                column,
                unit.getDefaultFractionDigits() >= 3 ? Thousands.BY_COMMA : Thousands.BY_EITHER,
                sign -> signs.fits(sign, unit),
                number -> {
                    if (number.signum() < 0 && whyNotNegative != null) {
                        throw new IllegalArgumentException(whyNotNegative);
                    }
                    if (number.scale() < 0 && number.abs().compareTo(SHORTENED_FROM) >= 0) {
                        throw new IllegalArgumentException("a spreadsheet seems to have dropped its last digits");
                    }
                    return Money.of(number, unit);
                });
    }
}
