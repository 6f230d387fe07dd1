package dev.fairmatch.jdbi.writebehind;

import dev.fairmatch.jdbi.internal.Json;
import dev.fairmatch.jdbi.internal.Values;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a table that has a unique key, value columns that allow null, and the columns {@code version bigint} and {@code
 * deleted boolean}. Values are sent as their text, and PostgreSQL reads them as the columns' types. Immutable.
 */
public final class VersionedUpsert<K, V> implements RowWriter<K, V> {
    private final String table;
    private final Map<String, Function<K, ?>> keys;
    private final Map<String, Function<V, ?>> values;
    private final RowReader<V> reader;
    private final String upsert;
    private final String select;

    /** Makes a value of a row that has the value columns. */
    @FunctionalInterface
    public interface RowReader<V> {
        V read(ResultSet row) throws SQLException;
    }

    /**
     * Names have small letters, digits and underscores, and the table's may start with its schema's.
     *
     * @param keys the key's columns, each with its part of a key
     * @param values the value's columns, each with its part of a value, which may be null
     */
    public VersionedUpsert(
            String table, Map<String, Function<K, ?>> keys, Map<String, Function<V, ?>> values, RowReader<V> reader) {
        if (keys.isEmpty() || values.isEmpty()) {
            throw new IllegalArgumentException("name at least one key column and one value column");
        }
        this.table =
                Stream.of(table.split("\\.", 2)).map(VersionedUpsert::quoted).collect(Collectors.joining("."));
        this.keys = new TreeMap<>(keys);
        this.values = new TreeMap<>(values);
        this.reader = reader;
        String keyColumns = list(this.keys.keySet(), "");
        List<String> changing = Stream.concat(this.values.keySet().stream(), Stream.of("version", "deleted"))
                .toList();
        // Rows are locked in the order of their keys, so that two nodes cannot deadlock.
        this.upsert = """
                WITH given AS (SELECT * FROM json_populate_recordset(CAST(NULL AS %1$s), CAST(? AS json)) WITH ORDINALITY
                ), written AS (
                    INSERT INTO %1$s AS stored (%2$s, %3$s) SELECT %2$s, %3$s FROM given ORDER BY %2$s
                    ON CONFLICT (%2$s) DO UPDATE SET (%3$s) = (%4$s) WHERE stored.version <= excluded.version
                    RETURNING %2$s
                )
                SELECT ordinality FROM given WHERE (%2$s) NOT IN (SELECT * FROM written)
                """.formatted(this.table, keyColumns, list(changing, ""), list(changing, "excluded."));
        this.select =
                "SELECT %s FROM json_populate_record(CAST(NULL AS %2$s), CAST(? AS json)) AS wanted JOIN %2$s AS stored USING (%3$s) WHERE NOT stored.deleted"
                        .formatted(list(this.values.keySet(), "stored."), this.table, keyColumns);
    }

    @Override
    public Set<K> write(Connection connection, List<Change<K, V>> changes) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(upsert)) {
            statement.setString(1, changes.stream().map(this::row).collect(Collectors.joining(",", "[", "]")));
            Set<K> superseded = new HashSet<>();
            try (ResultSet row = statement.executeQuery()) {
                while (row.next()) {
                    superseded.add(changes.get(row.getInt(1) - 1).key());
                }
            }
            return superseded;
        }
    }

    @Override
    public Optional<V> read(Connection connection, K key) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(select)) {
            statement.setString(1, Json.write(texts(keys, key)));
            try (ResultSet row = statement.executeQuery()) {
                return row.next() ? Optional.of(reader.read(row)) : Optional.empty();
            }
        }
    }

    private String row(Change<K, V> change) {
        Map<String, Object> row = texts(keys, change.key());
        change.value().ifPresent(value -> row.putAll(texts(values, value)));
        row.put("version", change.version());
        row.put("deleted", change.value().isEmpty());
        return Json.write(row);
    }

    private static <T> Map<String, Object> texts(Map<String, Function<T, ?>> columns, T whole) {
        Map<String, Object> texts = new HashMap<>();
        columns.forEach((column, part) -> Optional.ofNullable(part.apply(whole))
                .ifPresent(value -> texts.put(column, Values.storable(value.toString()))));
        return texts;
    }

    private static String list(Collection<String> columns, String prefix) {
        return columns.stream().map(column -> prefix + quoted(column)).collect(Collectors.joining(", "));
    }

    private static String quoted(String name) {
        if (!name.matches("[a-z_][a-z0-9_]{0,62}")) {
            throw new IllegalArgumentException(
                    "a name must be 1 to 63 small letters, digits or underscores, was '" + name + "'");
        }
        return '"' + name + '"';
    }
}
