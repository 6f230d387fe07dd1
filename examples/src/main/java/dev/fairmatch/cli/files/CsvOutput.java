package dev.fairmatch.cli.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Writes a table that {@link CsvFile} reads back unchanged, and that a spreadsheet takes for no formula. */
public final class CsvOutput {
    private static final int SCORE_DECIMALS = 6;

    private final CsvWriter csv;

    /** Starts a table. Call {@link #flush} at its end. */
    public CsvOutput(Writer out, List<String> header) {
        this.csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(new QuoteFragileText())
                .build(out)
                .writeRecord(header);
    }

    public static void write(Writer out, List<String> header, Stream<String[]> rows) throws IOException {
        CsvOutput table = new CsvOutput(out, header);
        rows.forEach(table::row);
        table.flush();
    }

    public void row(String... cells) {
        Arrays.setAll(cells, i -> Formulas.guard(cells[i]));
        csv.writeRecord(cells);
    }

    public void flush() throws IOException {
        csv.flush();
    }

    /** A score with six decimals. */
    public static String score(double score) {
        return BigDecimal.valueOf(Math.round(score * 1e6), SCORE_DECIMALS).toPlainString();
    }

    /** Quotes padding, which reading would strip, and the other separators, at which a spreadsheet may start a cell. */
    private static final class QuoteFragileText implements QuoteStrategy {
        @Override
        public boolean quoteValue(int line, int index, String value) {
            return (!value.isEmpty()
                            && (Typing.isPadding(value.charAt(0))
                                    || Typing.isPadding(value.charAt(value.length() - 1))))
                    || value.indexOf(';') >= 0
                    || value.indexOf('\t') >= 0;
        }
    }
}
