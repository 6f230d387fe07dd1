package dev.fairmatch.jdbi.internal;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.Optional;

/** Converts values to and from what PostgreSQL keeps exactly. */
public final class Values {
    private Values() {}

    /** PostgreSQL refuses a NUL, and the driver would turn half a surrogate pair into a question mark. */
    public static String storable(String text) {
        Objects.requireNonNull(text, "an id must not be null");
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int character = text.codePointAt(i);
            if (character == 0 || Character.getType(character) == Character.SURROGATE) {
                throw new IllegalArgumentException("text with a NUL or half of a surrogate pair cannot be stored");
            }
        }
        return text;
    }

    /** Cut to microseconds, because the driver would round, perhaps into the next day. */
    public static OffsetDateTime storable(Instant instant) {
        return instant.truncatedTo(ChronoUnit.MICROS).atOffset(ZoneOffset.UTC);
    }

    /** Java writes a sign before a year of five digits, which PostgreSQL does not read. */
    public static String text(LocalDate date) {
        return date.toString().replace("+", "");
    }

    /** For a COPY, which takes no parameters. */
    public static String literal(LocalDate date) {
        return "(DATE '1970-01-01' + " + date.toEpochDay() + ")";
    }

    public static LocalDate date(ResultSet row, String column) throws SQLException {
        return row.getObject(column, LocalDate.class);
    }

    public static Optional<Instant> instant(ResultSet row, String column) throws SQLException {
        return Optional.ofNullable(row.getObject(column, OffsetDateTime.class)).map(OffsetDateTime::toInstant);
    }
}
