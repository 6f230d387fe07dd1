package dev.fairmatch.cli.files;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One row of a {@link CsvFile}. A cell that cannot be read throws {@link BadInput} that says where and why. */
public final class Row {
    private static final int MAX_ID_LENGTH = 256;
    private static final Pattern SHORTENED_NUMBER = Pattern.compile("\\d[.,]\\d+E\\+[1-9]\\d");

    private final CsvFile file;
    private final CsvRecord cells;

    Row(CsvFile file, CsvRecord cells) {
        this.file = file;
        this.cells = cells;
    }

    public long line() {
        return cells.getStartingLineNumber();
    }

    /** Refuses a row whose cells have slipped to the right. */
    public void requireFit() {
        for (int i = file.width(); i < cells.getFieldCount(); i++) {
            if (!Typing.isBlank(cells.getField(i))) {
                throw fault(
                        new Column(Integer.toString(i + 1), i),
                        "the header has only " + file.width()
                                + " columns; is there a separator in a value that is not in quotes?");
            }
        }
    }

    public boolean has(Column column) {
        return !Typing.isBlank(cell(column));
    }

    /** As {@link #has}, but false also for what R and databases write in place of a missing value. */
    public boolean hasValue(Column column) {
        String text = cell(column);
        return !Typing.isBlank(text)
                && !(text.equals("NA") || text.equals("NULL") || text.equals("null") || text.equals("\\N"));
    }

    /** Text that is kept exactly. */
    public String id(Column column) {
        return read(column, text -> {
            String id = Formulas.unguard(text);
            if (id.length() > MAX_ID_LENGTH || id.indexOf('\0') >= 0) {
                throw new IllegalArgumentException("an id has at most " + MAX_ID_LENGTH + " characters, and no NUL");
            }
            if (id.length() > 3
                    && id.charAt(id.length() - 3) == '+'
                    && SHORTENED_NUMBER.matcher(id).matches()) {
                throw new IllegalArgumentException(
                        "a spreadsheet seems to have dropped its last digits; export it again with the column as text");
            }
            return id;
        });
    }

    /** Reads a cell that must not be empty. The reader refuses it by throwing {@link IllegalArgumentException}. */
    public <T> T read(Column column, Function<String, T> reader) {
        if (!has(column)) {
            throw fault(column, "it must not be empty");
        }
        try {
            return reader.apply(cell(column));
        } catch (IllegalArgumentException e) {
            throw new BadInput(describe(column, String.valueOf(e.getMessage())), e instanceof Ambiguity);
        }
    }

    public <T> T number(Column column, Thousands thousands, Function<BigDecimal, T> reader) {
        return number(column, thousands, unit -> false, reader);
    }

    /** Reads a number that may have a word or sign before or after it, if {@code isUnit} knows that one. */
    public <T> T number(Column column, Thousands thousands, Predicate<String> isUnit, Function<BigDecimal, T> reader) {
        return read(column, text -> reader.apply(file.numbers().parse(text, thousands, isUnit)));
    }

    public <T> T wholeNumber(Column column, IntFunction<T> reader) {
        return number(column, Thousands.NEVER, number -> {
            try {
                return reader.apply(number.intValueExact());
            } catch (ArithmeticException e) {
                throw new IllegalArgumentException("not a whole number, or far too large", e);
            }
        });
    }

    /** Reads a date. One with a time and an offset is taken in {@code zone}, or as written if that is null. */
    public LocalDate date(String text, @Nullable ZoneId zone) {
        return Dates.parse(text, file.spelling().dateOrder, zone);
    }

    public BadInput fault(Column column, String cause) {
        return new BadInput(describe(column, cause));
    }

    /** A keyword in the one form that its spellings share, whatever their case, width or surrounding spaces. */
    public static String word(String text) {
        return Typing.unpadded(Normalizer.normalize(text, Normalizer.Form.NFKC)).toLowerCase(Locale.ROOT);
    }

    /** The constant that a keyword names. */
    public static <E extends Enum<E>> E keyword(String text, Class<E> type) {
        List<String> words = Arrays.stream(type.getEnumConstants())
                .map(constant -> word(constant.name()))
                .toList();
        if (!words.contains(word(text))) {
            throw new IllegalArgumentException("it must be one of " + String.join(", ", words));
        }
        return Enum.valueOf(type, word(text).toUpperCase(Locale.ROOT));
    }

    /** A reader for a column of keywords, which works out each spelling once. */
    public static <E extends Enum<E>> Function<String, E> keywords(Class<E> type) {
        Map<String, E> known = new HashMap<>();
        Function<String, E> lookUp = text -> keyword(text, type);
        return text -> known.computeIfAbsent(text, lookUp);
    }

    /** Files that were joined end to end repeat their header. */
    boolean repeats(List<String> header) {
        for (int i = 0; i < header.size(); i++) {
            if (i >= cells.getFieldCount() || !cells.getField(i).equals(header.get(i))) {
                return false;
            }
        }
        return true;
    }

    boolean isShort() {
        return cells.getFieldCount() < file.width();
    }

    /** Between two stray quotes, whole rows become one cell. It then has a row's worth of separators for each line end. */
    void requireNoSwallowedRows(char separator) {
        for (int i = 0; i < cells.getFieldCount(); i++) {
            String cell = cells.getField(i);
            if ((cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0)
                    && cell.chars().filter(character -> character == separator).count()
                            >= Math.max(1, cell.lines().count() - 1) * (file.width() - 1)) {
                throw fault(
                        new Column(Integer.toString(i + 1), i), "a stray quote seems to have taken in the rows below");
            }
        }
    }

    boolean isBlank() {
        for (int i = 0; i < cells.getFieldCount(); i++) {
            if (!Typing.isBlank(cells.getField(i))) {
                return false;
            }
        }
        return true;
    }

    private String describe(Column column, String cause) {
        return file.path() + ", line " + line() + ", column " + column.name() + ", value "
                + BadInput.quote(cell(column)) + ": " + cause;
    }

    /** Spreadsheets drop a row's last cells when they are empty. */
    private String cell(Column column) {
        return column.index() < cells.getFieldCount() ? cells.getField(column.index()) : "";
    }
}
