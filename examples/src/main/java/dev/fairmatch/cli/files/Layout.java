package dev.fairmatch.cli.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a file's table starts, and what separates its cells. */
record Layout(int linesAbove, char separator) {
    private static final int MAX_LINES_ABOVE = 50;
    private static final int SEARCHED_CHARACTERS = 1 << 17;
    private static final Pattern WORDS = Pattern.compile("\\p{L} \\p{L}");

    /**
     * Takes the first of the lines that name the most expected columns as the header. Leaves the reader at the start of
     * the text, past any byte-order mark.
     */
    static Layout find(Path path, BufferedReader text, List<String> expected, Consumer<String> notes)
            throws IOException {
        List<String> lines = peek(text).lines().limit(MAX_LINES_ABOVE + 1).toList();
        if (!lines.isEmpty() && lines.get(0).contains("\0")) {
            // Valid UTF-8, but what UTF-16 looks like when it is taken for that.
            throw new CharacterCodingException();
        }
        Set<String> keys = expected.stream().map(Column::key).collect(Collectors.toSet());
        Layout best = new Layout(0, ',');
        long mostNamed = 0;
        for (int line = 0; line < lines.size() && mostNamed < keys.size(); line++) {
            for (char separator : new char[] {',', ';', '\t'}) {
                long named = cells(lines.get(line), separator)
                        .distinct()
                        .filter(keys::contains)
                        .count();
                if (named > mostNamed) {
                    best = new Layout(line, separator);
                    mostNamed = named;
                }
            }
        }
        boolean setApart = false;
        for (int line = best.linesAbove - 1; line >= 0; line--) {
            String above = lines.get(line);
            long filled = cells(above, best.separator).count();
            setApart |= filled == 0;
            if (filled >= Math.max(2, mostNamed)) {
                String place = path + ", line " + (line + 1) + ", value " + BadInput.quote(above);
                // Sorting a sheet puts rows above the header, but leaves no gap between them.
                if (!setApart || !WORDS.matcher(above).find()) {
                    throw new BadInput(place + ": this could be a row, but the header is below it, on line "
                            + (best.linesAbove + 1) + "; move or remove it");
                }
                notes.accept(place + ": taken for a title");
            }
        }
        return best;
    }

    /** The cells that are not empty, as column keys. Not parsed as CSV, since the line may be prose or have another separator. */
    private static Stream<String> cells(String line, char separator) {
        return Pattern.compile("(?:\"[^\"]*+\"|[^" + separator + "])++")
                .matcher(line)
                .results()
                .map(cell -> Column.key(cell.group().replace("\"", "")))
                .filter(cell -> !cell.isEmpty());
    }

    private static String peek(BufferedReader text) throws IOException {
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        text.mark(SEARCHED_CHARACTERS);
        CharBuffer start = CharBuffer.allocate(SEARCHED_CHARACTERS);
        int read = 0;
        while (read >= 0 && start.hasRemaining()) {
            read = text.read(start);
        }
        text.reset();
        return start.flip().toString();
    }
}
