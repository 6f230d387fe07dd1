package dev.fairmatch.cli.viewpoint;

import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Spelling;
import dev.fairmatch.cli.files.Thousands;
import dev.fairmatch.viewpoint.Catalog;
import dev.fairmatch.viewpoint.Content;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads a catalog file. */
final class CatalogFile {
    private static final List<String> COLUMNS = List.of("id", "title", "viewpoint");

    private CatalogFile() {}

    static Catalog read(Path path, Spelling spelling, Consumer<String> notes) {
        return CsvFile.parse(path, spelling, COLUMNS, notes, CatalogFile::catalog);
    }

    private static Catalog catalog(CsvFile file) {
        Column id = file.required("id");
        Column title = file.required("title");
        Column viewpoint = file.required("viewpoint");
        Map<String, Catalog.Entry> entries = new HashMap<>();
        file.forEachRow(row -> {
            row.requireFit();
            String key = row.id(id);
            Content content = row.read(title, text -> new Content(key, text, ""));
            Catalog.Entry entry =
                    row.number(viewpoint, Thousands.NEVER, number -> new Catalog.Entry(content, number.doubleValue()));
            Catalog.Entry earlier = entries.putIfAbsent(key, entry);
            if (earlier != null && !earlier.equals(entry)) {
                throw row.fault(id, "an earlier row gives this id another title or viewpoint");
            }
        });
        return new Catalog(entries.values());
    }
}
