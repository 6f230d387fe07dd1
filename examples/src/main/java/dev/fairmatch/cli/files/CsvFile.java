package dev.fairmatch.cli.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table being read, once, from top to bottom. It may come from a pipe. */
public final class CsvFile {
    private static final int MAX_ROW_CHARACTERS = 1 << 20;
    private static final int MAX_COLUMNS = 16_384;
    private static final long MAX_LINES = 1_000_000_000;
    private static final Pattern LINE_IN_MESSAGE = Pattern.compile("line (\\d+)");

    private final Path path;
    private final Spelling spelling;
    private final Iterator<CsvRecord> records;
    private final char separator;
    private final Numbers numbers;
    private final EndWatcher text;
    private final long headerLine;
    private final List<String> names;
    private final Map<String, List<Integer>> indexes = new HashMap<>();
    private final BitSet used = new BitSet();

    private CsvFile(Path path, Spelling spelling, Layout layout, EndWatcher text) {
        Iterator<CsvRecord> records = open(text, layout).iterator();
        if (!records.hasNext()) {
            throw new BadInput(path + ": the file is empty; it needs at least a header");
        }
        CsvRecord header = records.next();
        int width = header.getFieldCount();
        while (width > 0 && Typing.isBlank(header.getField(width - 1))) {
            width--;
        }
        this.path = path;
        this.spelling = spelling;
        this.records = records;
        this.separator = layout.separator();
        this.numbers = new Numbers(spelling.decimalMark, hasSemicolons());
        this.text = text;
        this.headerLine = header.getStartingLineNumber();
        this.names = header.getFields().subList(0, width);
        for (int i = 0; i < width; i++) {
            indexes.computeIfAbsent(Column.key(names.get(i)), key -> new ArrayList<>())
                    .add(i);
        }
    }

    /** Opens a file and hands it to {@code reading}, as {@link #parse} does. */
    public static void read(
            Path path, Spelling spelling, List<String> expected, Consumer<String> notes, Consumer<CsvFile> reading) {
        parse(path, spelling, expected, notes, file -> {
            reading.accept(file);
            return file;
        });
    }

    /**
     * Opens a file, and returns what {@code reading} makes of it.
     *
     * @param expected column names by which to recognise the header
     * @param notes told of the columns that {@code reading} never asked for
     */
    public static <T> T parse(
            Path path, Spelling spelling, List<String> expected, Consumer<String> notes, Function<CsvFile, T> reading) {
        try (BufferedReader text = Files.newBufferedReader(path, spelling.encodingOf(path))) {
            Layout layout = Layout.find(path, text, expected, notes);
            CsvFile file = new CsvFile(path, spelling, layout, new EndWatcher(text));
            T result = reading.apply(file);
            file.noteIgnoredColumns(notes);
            return result;
        } catch (IOException | UncheckedIOException | CsvParseException e) {
            throw unreadable(path, spelling.encodingOf(path), e);
        }
    }

    public Optional<Column> optional(String name) {
        List<Integer> found = indexes.getOrDefault(Column.key(name), List.of());
        if (found.size() > 1) {
            throw headerFault("the column " + BadInput.quote(name) + " appears " + found.size() + " times");
        }
        found.forEach(used::set);
        return found.stream().findFirst().map(index -> new Column(name, index));
    }

    public Column required(String name) {
        return optional(name).orElseThrow(() -> headerFault("the column " + BadInput.quote(name) + " is missing"));
    }

    public BadInput headerFault(String cause) {
        return new BadInput(path + ", line " + headerLine + ": " + cause + "; the header has " + BadInput.quote(names)
                + (names.size() == 1 ? "; commas, semicolons or tabs separate columns" : ""));
    }

    /** Visits each row that is neither blank nor the header again. */
    public void forEachRow(Consumer<Row> action) {
        boolean sawWholeRow = false;
        boolean sawShortRow = false;
        while (records.hasNext()) {
            Row row = new Row(this, records.next());
            if (row.line() > MAX_LINES) {
                throw new BadInput(path + ": a file has at most " + MAX_LINES + " lines");
            }
            if (row.isBlank() || row.repeats(names)) {
                continue;
            }
            row.requireNoSwallowedRows(separator);
            if (row.isShort() && sawWholeRow && !sawShortRow && !records.hasNext() && text.endsMidLine()) {
                throw new BadInput(path + ", line " + row.line()
                        + ": the file stops in the middle of this row; if it was not cut short, add a line end");
            }
            sawShortRow |= row.isShort();
            sawWholeRow |= !row.isShort();
            action.accept(row);
        }
    }

    /** Files with semicolons tend to come from places where a point marks thousands. */
    public boolean hasSemicolons() {
        return separator == ';';
    }

    public Path path() {
        return path;
    }

    Spelling spelling() {
        return spelling;
    }

    Numbers numbers() {
        return numbers;
    }

    int width() {
        return names.size();
    }

    private void noteIgnoredColumns(Consumer<String> notes) {
        List<String> ignored = IntStream.range(0, width())
                .filter(i -> !used.get(i))
                .mapToObj(names::get)
                .toList();
        if (!ignored.isEmpty()) {
            notes.accept(path + ": ignored the columns " + BadInput.quote(ignored));
        }
    }

    private static CsvReader<CsvRecord> open(Reader text, Layout layout) {
        CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(layout.separator())
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .maxBufferSize(MAX_ROW_CHARACTERS)
                .build(
                        CsvRecordHandler.of(handler -> handler.maxFields(MAX_COLUMNS)
                                .maxFieldSize(MAX_ROW_CHARACTERS)
                                .maxRecordSize(MAX_ROW_CHARACTERS)
                                .fieldModifier(new Unpadded())),
                        text);
        reader.skipLines(layout.linesAbove());
        return reader;
    }

    private static BadInput unreadable(Path path, Charset encoding, Exception e) {
        Throwable cause = e;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof CharacterCodingException) {
            return new BadInput(path + ": the file is not " + encoding
                    + " text; save it as CSV, and name its encoding with --encoding, such as windows-1252, UTF-16 or EUC-KR"
                    + (encoding.equals(StandardCharsets.UTF_8) ? "" : ", or with --utf8 FILE for this file alone"));
        }
        if (cause instanceof IOException failure) {
            return BadInput.of(path, failure);
        }
        // FastCSV gives the place and the kind of a fault only in words that are meant for programmers.
        Matcher line = LINE_IN_MESSAGE.matcher(e.getMessage() + " " + cause.getMessage());
        String words = String.valueOf(cause.getMessage());
        String fault;
        if (words.contains(Integer.toString(MAX_ROW_CHARACTERS))) {
            fault = "a row has at most " + MAX_ROW_CHARACTERS
                    + " characters; is a quote left open, or is this not CSV?";
        } else if (words.contains(MAX_COLUMNS + " fields")) {
            fault = "a row has at most " + MAX_COLUMNS + " columns";
        } else {
            fault = "not valid CSV: " + words.replace('\n', ' ');
        }
        return new BadInput(path + (line.find() ? ", line " + line.group(1) : "") + ": " + fault);
    }

    /** Spaces around a value are padding, unless they are inside its quotes. */
    private static final class Unpadded implements FieldModifier {
        @Override
        public String modify(long line, int index, boolean quoted, String field) {
            return quoted ? field : Typing.unpadded(field);
        }
    }
}
