package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Sql;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A host's query, whose columns are checked and then given the names and types of our own. */
final class HostQuery {
    private static final String NUMBER = "int[248]|(small|big)?serial|numeric|float[48]";

    /**
     * The types that we cast from. Reading text could fail a whole run over one member, and quote their data; a timestamp's
     * day would depend on the session's zone.
     */
    private static final Map<String, String> ACCEPTED = Map.of(
            "date",
            "date",
            "boolean",
            "bool",
            "integer",
            NUMBER,
            "double precision",
            NUMBER,
            "double precision[]",
            "_(" + NUMBER + ")|(.*[.])?\"?vector\"?");

    private final String role;
    private final String query;
    private final Map<String, String> types;
    private final List<String> known = new ArrayList<>();

    HostQuery(Sql sql, String role, String text) {
        this.role = role;
        // The line ends keep a closing comment from swallowing what follows.
        this.query = "(\n" + text.strip().replaceFirst(";$", "") + "\n) AS host";
        this.types = sql.jdbc(connection -> {
            try (PreparedStatement probe = connection.prepareStatement("SELECT * FROM " + query + " LIMIT 0");
                    ResultSet none = probe.executeQuery()) {
                Map<String, String> found = new LinkedHashMap<>();
                for (int column = 1; column <= none.getMetaData().getColumnCount(); column++) {
                    found.put(
                            none.getMetaData().getColumnLabel(column),
                            none.getMetaData().getColumnTypeName(column));
                }
                return found;
            } catch (SQLException e) {
                if (String.valueOf(e.getSQLState()).matches("(42|22).*")) {
                    throw new IllegalArgumentException("the " + role + " query does not run: " + e.getMessage(), e);
                }
                throw e;
            }
        });
    }

    boolean has(String column) {
        return types.containsKey(column);
    }

    String required(String column, String type) {
        if (!has(column)) {
            throw refusal("lacks the column " + column + "; it has " + types.keySet());
        }
        return optional(column, type, "NULL");
    }

    String optional(String column, String type, String otherwise) {
        known.add(column);
        if (!has(column)) {
            return "CAST(" + otherwise + " AS " + type + ")";
        }
        if (!String.valueOf(types.get(column)).matches(ACCEPTED.getOrDefault(type, ".*"))) {
            throw refusal("gives " + column + " as " + types.get(column) + ", but it must be " + type);
        }
        if (type.endsWith("[]") && String.valueOf(types.get(column)).contains("vector")) {
            return "CAST(CAST(host." + column + " AS real[]) AS " + type + ")";
        }
        // A cast would round, and so make someone of 17.6 an adult.
        return (type.equals("integer") ? "CAST(floor(host." + column + ")" : "CAST(host." + column) + " AS " + type
                + ")";
    }

    /** Call it last. Any other column is refused, since it is most likely one of ours misspelt. */
    Source select(String... expressions) {
        for (String column : types.keySet()) {
            if (!known.contains(column)) {
                throw refusal("has the column " + column + ", which is not one of " + known);
            }
        }
        return new Source("SELECT " + String.join(", ", expressions) + " FROM " + query, "\"default\"");
    }

    private IllegalArgumentException refusal(String cause) {
        return new IllegalArgumentException("the " + role + " query " + cause);
    }
}
