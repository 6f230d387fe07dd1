package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Row;
import dev.fairmatch.cli.files.Thousands;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.matching.Traits;
import java.util.List;
import java.util.Optional;

/** The trait columns of a members file. */
final class TraitColumns {
    private final TraitSet set;
    private final List<Column> columns;
    private final boolean[] standard;

    /** Takes the named columns or, if none are named, the standard traits that the file has. */
    TraitColumns(CsvFile file, List<String> names) {
        this.columns = names.isEmpty()
                ? TraitSet.STANDARD.names().stream()
                        .flatMap(name -> file.optional(name).stream())
                        .toList()
                : names.stream()
                        .map(TraitColumns::canonical)
                        .map(file::required)
                        .toList();
        if (names.isEmpty() && columns.size() < 2) {
            throw file.headerFault(
                    "two or more trait columns are needed, such as openness and extraversion; name others with --traits");
        }
        this.set = TraitSet.named(columns.stream().map(Column::name).toList());
        this.standard = new boolean[columns.size()];
        for (int i = 0; i < standard.length; i++) {
            standard[i] = TraitSet.STANDARD.names().contains(columns.get(i).name());
        }
    }

    /** Empty for a member who hasn't taken the test. */
    Optional<Traits> read(Row row) {
        if (!hasAny(row)) {
            return Optional.empty();
        }
        double[] values = new double[columns.size()];
        for (int i = 0; i < values.length; i++) {
            int index = i;
            values[i] = row.number(
                    columns.get(i),
                    standard[i] ? Thousands.NEVER : Thousands.BY_COMMA,
                    standard[i] ? "%"::equals : unit -> false,
                    number -> {
                        double value = number.doubleValue();
                        set.check(index, value);
                        return value;
                    });
        }
        return Optional.of(set.of(values));
    }

    private boolean hasAny(Row row) {
        for (Column column : columns) {
            if (row.hasValue(column)) {
                return true;
            }
        }
        return false;
    }

    /** A standard trait is the same trait however {@code --traits} spells it. */
    static String canonical(String name) {
        String key = Column.key(name);
        return TraitSet.STANDARD.names().stream()
                .filter(standard -> Column.key(standard).equals(key))
                .findFirst()
                .orElse(key);
    }
}
