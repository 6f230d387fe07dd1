package dev.fairmatch.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Figures in rows, each of which starts with its label. */
public record Table(String title, List<String> header, List<List<String>> rows) {
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public String toText() {
        List<List<String>> lines = Stream.concat(Stream.of(header), rows.stream())
                .map(cells -> cells.stream().map(Console::printable).toList())
                .toList();
        int[] widths = IntStream.range(0, header.size())
                .map(column -> lines.stream()
                        .mapToInt(cells -> cells.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder text = new StringBuilder(title).append('\n');
        for (List<String> cells : lines) {
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - cells.get(column).length());
                text.append("  ").append(column == 0 ? cells.get(0) + padding : padding + cells.get(column));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
