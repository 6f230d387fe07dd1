package dev.fairmatch.cli.report;

import com.samskivert.mustache.Mustache;
import dev.fairmatch.cli.Table;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Fills in a template. The templates escape all text, and load nothing from elsewhere. */
public final class Page {
    private Page() {}

    public static void write(
            String template, Map<String, Object> parts, List<Plot> plots, List<Table> tables, Writer out)
            throws IOException {
        Map<String, Object> page = new HashMap<>(parts);
        page.put("plots", plots.stream().map(Plot::model).toList());
        page.put(
                "tables",
                tables.stream()
                        .map(table -> Map.of("title", table.title(), "header", table.header(), "rows", table.rows()))
                        .toList());
        try (Reader text = open(template)) {
            Mustache.compiler().withLoader(Page::open).compile(text).execute(page, out);
        }
    }

    /** A length or a coordinate. */
    public static String decimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    private static Reader open(String template) {
        return new InputStreamReader(
                Objects.requireNonNull(Page.class.getResourceAsStream(template + ".html")), StandardCharsets.UTF_8);
    }
}
