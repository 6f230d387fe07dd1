package dev.fairmatch.cli.files;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where a file's table starts, and what separates its cells. */
record Layout(int linesAbove, char separator) {
    private static final int MAX_LINES_ABOVE = 50;

    /** Takes the first of the lines that name the most expected columns as the header. */
    static Layout find(String startOfFile, List<String> expected) {
        Set<String> keys = expected.stream().map(Column::key).collect(Collectors.toSet());
        List<String> lines = startOfFile.lines().limit(MAX_LINES_ABOVE + 1).toList();
        Layout best = new Layout(0, ',');
        long mostNamed = 0;
        for (int line = 0; line < lines.size() && mostNamed < keys.size(); line++) {
            for (char separator : new char[] {',', ';', '\t'}) {
                long named = Pattern.compile(String.valueOf(separator))
                        .splitAsStream(lines.get(line).replace("\"", ""))
                        .map(Column::key)
                        .distinct()
                        .filter(keys::contains)
                        .count();
                if (named > mostNamed) {
                    best = new Layout(line, separator);
                    mostNamed = named;
                }
            }
        }
        return best;
    }
}
