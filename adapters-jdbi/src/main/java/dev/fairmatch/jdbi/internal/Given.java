package dev.fairmatch.jdbi.internal;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.argument.Argument;

/**
 * Rows handed to a statement as one array for each column, so that one row and a million take the same path. The
 * statement reads them from {@code $given}, a table named {@code given}.
 */
public final class Given<T> {
    private static final int BATCH_ROWS = 50_000;

    private final List<T> rows;
    private final List<Column<T>> columns = new ArrayList<>();

    private record Column<T>(String name, String type, Function<List<T>, Object> array) {}

    private Given(List<T> rows) {
        this.rows = rows;
    }

    public static <T> Given<T> rows(Collection<T> rows) {
        return new Given<>(List.copyOf(rows));
    }

    public Given<T> bigint(String name, ToLongFunction<T> value) {
        return column(name, "bigint", batch -> batch.stream().mapToLong(value).toArray());
    }

    public Given<T> real(String name, ToDoubleFunction<T> value) {
        return column(
                name,
                "double precision",
                batch -> batch.stream().mapToDouble(value).toArray());
    }

    public Given<T> bool(String name, Predicate<T> value) {
        return column(name, "boolean", batch -> batch.stream().map(value::test).toArray(Boolean[]::new));
    }

    public Given<T> text(String name, Function<T, String> value) {
        return optional(name, "text", row -> Optional.of(value.apply(row)));
    }

    public Given<T> date(String name, Function<T, LocalDate> value) {
        return optional(name, "date", row -> Optional.of(Values.text(value.apply(row))));
    }

    /** A column of any type, sent as its values' text, and null where there is none. */
    public Given<T> optional(String name, String type, Function<T, Optional<?>> value) {
        return column(
                name,
                type,
                batch -> batch.stream()
                        .map(row -> value.apply(row)
                                .map(present -> Values.storable(present.toString()))
                                .orElse(null))
                        .toArray(String[]::new));
    }

    String fillIn(String sql) {
        return sql.replace(
                "$given",
                columns.stream()
                                .map(column -> "CAST(:" + column.name + " AS " + column.type + "[])")
                                .collect(Collectors.joining(", ", "unnest(", ")"))
                        + columns.stream().map(Column::name).collect(Collectors.joining(", ", " AS given(", ")")));
    }

    /** Each batch's arrays are made only when it is reached. */
    Iterable<Map<String, Argument>> batches() {
        return () -> IntStream.iterate(0, from -> from < rows.size(), from -> from + BATCH_ROWS)
                .mapToObj(from -> arguments(rows.subList(from, Math.min(rows.size(), from + BATCH_ROWS))))
                .iterator();
    }

    private Map<String, Argument> arguments(List<T> batch) {
        Map<String, Argument> arguments = new HashMap<>();
        for (Column<T> column : columns) {
            Object array = column.array.apply(batch);
            arguments.put(column.name, (position, statement, context) -> statement.setObject(position, array));
        }
        return arguments;
    }

    private Given<T> column(String name, String type, Function<List<T>, Object> array) {
        columns.add(new Column<>(name, type, array));
        return this;
    }
}
