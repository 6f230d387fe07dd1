package dev.fairmatch.jdbi.internal;

import dev.fairmatch.jdbi.DatabaseException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** The scripts that make the schema, and the record of which have run. A script is never changed once it is released. */
public final class Migrations {
    private static final List<String> SCRIPTS = List.of(
            "1-matching.sql",
            "2-settlement.sql",
            "3-parties.sql",
            "4-operations.sql",
            "5-staging.sql",
            "6-viewpoints.sql");

    private static final String PREAMBLE = """
            CREATE SCHEMA IF NOT EXISTS $schema;
            """;

    private static final String VERSION_TABLE = """
            CREATE TABLE $schema.schema_version (
                version integer PRIMARY KEY,
                checksum text NOT NULL,
                applied_at timestamptz NOT NULL DEFAULT now()
            );
            """;

    private final Schema schema;
    private final List<String> scripts;

    public Migrations(Schema schema) {
        this(schema, SCRIPTS.stream().map(Migrations::resource).toList());
    }

    Migrations(Schema schema, List<String> scripts) {
        this.schema = schema;
        this.scripts = scripts;
    }

    /** Applies the scripts that have not run, and returns how many. With none to run, it needs no right to create. */
    public int apply(Sql sql) {
        // Nodes that start together would otherwise each find the same scripts missing.
        sql.lock("migration");
        int version = version(sql);
        if (version == 0) {
            requireUnicode(sql);
        }
        // Even with IF NOT EXISTS, creating a schema takes a right that the owner of a ready one may lack.
        if (!sql.query("SELECT to_regnamespace('$schema') IS NOT NULL")
                .mapTo(Boolean.class)
                .one()) {
            sql.execute(PREAMBLE);
        }
        if (version < scripts.size()) {
            sql.execute(stepsAfter(version));
        }
        return scripts.size() - version;
    }

    public void requireCurrent(Sql sql) {
        int version = version(sql);
        if (version < scripts.size()) {
            throw new DatabaseException("the schema " + schema.name() + " is at version " + version + ", and version "
                    + scripts.size() + " is needed; migrate it first");
        }
    }

    /** What {@link #apply} would run on a schema at this version. */
    public String script(int version) {
        if (version < 0 || version > scripts.size()) {
            throw new IllegalArgumentException("the version must be from 0 to " + scripts.size() + ", was " + version);
        }
        return schema.fillIn((version == 0 ? PREAMBLE : "") + stepsAfter(version));
    }

    private String stepsAfter(int version) {
        StringBuilder steps = new StringBuilder(version == 0 ? VERSION_TABLE : "");
        for (int next = version + 1; next <= scripts.size(); next++) {
            steps.append('\n').append(scripts.get(next - 1)).append('\n');
            steps.append("INSERT INTO $schema.schema_version (version, checksum) VALUES (" + next + ", '"
                    + checksum(next) + "');\n");
        }
        return steps.toString();
    }

    private int version(Sql sql) {
        // Not to_regclass, which may answer from a cache that is older than our lock.
        boolean exists = sql.query(
                        "SELECT EXISTS (SELECT FROM pg_catalog.pg_tables WHERE schemaname = :name AND tablename = 'schema_version')")
                .bind("name", schema.name())
                .mapTo(Boolean.class)
                .one();
        List<String> applied = exists
                ? sql.query("SELECT checksum FROM $schema.schema_version ORDER BY version")
                        .mapTo(String.class)
                        .list()
                : List.of();
        if (applied.size() > scripts.size()) {
            throw new DatabaseException("the schema " + schema.name() + " is at version " + applied.size()
                    + ", but this fairmatch knows only " + scripts.size() + "; upgrade fairmatch");
        }
        for (int version = 1; version <= applied.size(); version++) {
            if (!applied.get(version - 1).equals(checksum(version))) {
                throw new DatabaseException("version " + version + " of the schema " + schema.name()
                        + " was made by a script other than this fairmatch's");
            }
        }
        return applied.size();
    }

    private static void requireUnicode(Sql sql) {
        String encoding = sql.query("SHOW server_encoding").mapTo(String.class).one();
        if (!encoding.equals("UTF8")) {
            throw new DatabaseException("the database's encoding must be UTF8, but is " + encoding);
        }
    }

    private String checksum(int version) {
        return UUID.nameUUIDFromBytes(scripts.get(version - 1).getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Migrations.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
