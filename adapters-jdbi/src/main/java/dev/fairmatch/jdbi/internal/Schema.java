package dev.fairmatch.jdbi.internal;

/** The name of the schema that holds our tables. */
public record Schema(String name) {
    public Schema {
        if (!name.matches("[a-z_][a-z0-9_]{0,62}") || name.startsWith("pg_")) {
            throw new IllegalArgumentException(
                    "a schema's name must be 1 to 63 small letters, digits or underscores, and not start with a digit or pg_, was '"
                            + name + "'");
        }
    }

    /** Every name is written in full, so nothing depends on a connection's search path. */
    public String fillIn(String sql) {
        return sql.replace("$schema", '"' + name + '"');
    }
}
