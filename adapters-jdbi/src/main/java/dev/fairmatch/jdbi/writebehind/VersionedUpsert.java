package dev.fairmatch.jdbi.writebehind;

import dev.fairmatch.jdbi.internal.Values;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a table that has a unique key, value columns that allow null, and the columns {@code version bigint} and {@code
 * deleted boolean}. Values are sent by {@code toString}, or as bytes, and PostgreSQL reads them as the columns' types. Immutable.
 */
public final class VersionedUpsert<K, V> implements RowWriter<K, V> {
    private final String table;
    private final Map<String, Function<K, ?>> keys;
    private final Map<String, Function<V, ?>> values;
    private final RowReader<V> reader;
    /** Made on first use, when the columns' types can be looked up. */
    private volatile @Nullable Statements statements;

    private record Statements(String upsert, String superseded, String select) {}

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
        Stream.concat(keys.keySet().stream(), values.keySet().stream()).forEach(VersionedUpsert::quoted);
    }

    @Override
    public Set<K> write(Connection connection, List<Change<K, V>> changes) throws SQLException {
        try (PreparedStatement upsert = connection.prepareStatement(statements(connection).upsert)) {
            if (bound(upsert, changes).executeUpdate() == changes.size()) {
                return Set.of();
            }
        }
        try (PreparedStatement query = connection.prepareStatement(statements(connection).superseded);
                ResultSet row = bound(query, changes).executeQuery()) {
            Set<K> superseded = new HashSet<>();
            while (row.next()) {
                superseded.add(changes.get(row.getInt(1) - 1).key());
            }
            return superseded;
        }
    }

    @Override
    public Optional<V> read(Connection connection, K key) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(statements(connection).select);
                ResultSet row = bound(query, List.of(new Change<>(key, Optional.empty(), 0)))
                        .executeQuery()) {
            return row.next() ? Optional.of(reader.read(row)) : Optional.empty();
        }
    }

    private PreparedStatement bound(PreparedStatement statement, List<Change<K, V>> changes) throws SQLException {
        int index = 1;
        for (Function<K, ?> part : keys.values()) {
            statement.setObject(
                    index++, texts(changes, change -> Optional.of(change.key()).map(part)));
        }
        for (Function<V, ?> part : values.values()) {
            statement.setObject(index++, texts(changes, change -> change.value().map(part)));
        }
        statement.setObject(index++, texts(changes, change -> Optional.of(change.version())));
        statement.setObject(
                index, texts(changes, change -> Optional.of(change.value().isEmpty())));
        return statement;
    }

    private String[] texts(List<Change<K, V>> changes, Function<Change<K, V>, Optional<?>> part) {
        return changes.stream()
                .map(change -> part.apply(change).map(VersionedUpsert::text).orElse(null))
                .toArray(String[]::new);
    }

    private static String text(Object value) {
        if (value instanceof byte[] bytes) {
            return "\\x" + HexFormat.of().formatHex(bytes);
        }
        if (value.getClass().isArray() || value instanceof Collection || value instanceof Map) {
            throw new IllegalArgumentException(
                    "a column's value must be its text in PostgreSQL's form, and not an array, collection or map");
        }
        return Values.storable(value.toString());
    }

    private Statements statements(Connection connection) throws SQLException {
        Statements known = statements;
        if (known != null) {
            return known;
        }
        List<String> changing = Stream.concat(values.keySet().stream(), Stream.of("version", "deleted"))
                .toList();
        List<String> columns =
                Stream.concat(keys.keySet().stream(), changing.stream()).toList();
        Map<String, String> types = types(connection);
        // Each array is in a subquery so that its length is hidden, and one plan serves batches of every size.
        String given = "(SELECT %s, ordinality FROM unnest(%s) WITH ORDINALITY AS sent (%s)) AS given"
                .formatted(
                        columns.stream()
                                .map(column -> "CAST(%s AS %s) AS %1$s"
                                        .formatted(quoted(column), types.getOrDefault(column, "text")))
                                .collect(Collectors.joining(", ")),
                        String.join(", ", Collections.nCopies(columns.size(), "(SELECT CAST(? AS text[]))")),
                        list(columns, ""));
        String keyColumns = list(keys.keySet(), "");
        String joined = " FROM %s JOIN %s AS stored USING (%s) WHERE ".formatted(given, table, keyColumns);
        known = new Statements(
                // Rows are locked in the order of their keys, so that two nodes cannot deadlock.
                """
                INSERT INTO %1$s AS stored (%2$s, %3$s) SELECT %2$s, %3$s FROM %4$s ORDER BY %2$s
                ON CONFLICT (%2$s) DO UPDATE SET (%3$s) = (%5$s) WHERE (stored.version > excluded.version) IS NOT TRUE
                """.formatted(table, keyColumns, list(changing, ""), given, list(changing, "excluded.")),
                "SELECT given.ordinality" + joined + "stored.version > given.version",
                "SELECT " + list(values.keySet(), "stored.") + joined + "stored.deleted IS NOT TRUE");
        statements = known;
        return known;
    }

    /** Without their lengths, since a cast would cut a value that the column itself refuses. */
    private Map<String, String> types(Connection connection) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(
                "SELECT attname, format_type(atttypid, -1) FROM pg_attribute WHERE attrelid = CAST(? AS regclass)")) {
            query.setString(1, table);
            Map<String, String> types = new HashMap<>();
            try (ResultSet row = query.executeQuery()) {
                while (row.next()) {
                    types.put(row.getString(1), row.getString(2));
                }
            }
            return types;
        }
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
