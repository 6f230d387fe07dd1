package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Schema;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.jdbi.writebehind.Change;
import dev.fairmatch.jdbi.writebehind.RowWriter;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Writes seen marks. It only ever sets a flag on a pair that exists, so it needs no version and cannot undo an erasure. */
public record SeenRows(Schema schema) implements RowWriter<SeenRows.Side, Boolean> {
    /** One member's end of a pair. */
    public record Side(String memberId, String partnerId, LocalDate date) {
        public Side {
            Values.storable(memberId);
            Values.storable(partnerId);
            Objects.requireNonNull(date, "date must not be null");
        }
    }

    @Override
    public Set<Side> write(Connection connection, List<Change<Side, Boolean>> changes) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(schema.fillIn("""
                UPDATE $schema.pair SET a_seen = a_seen OR given.by_a, b_seen = b_seen OR given.by_b
                FROM (SELECT day, least(member COLLATE "C", partner) AS a, greatest(member COLLATE "C", partner) AS b,
                             bool_or(member COLLATE "C" < partner) AS by_a, bool_or(member COLLATE "C" > partner) AS by_b
                      FROM unnest(CAST(? AS text[]), CAST(? AS text[]), CAST(? AS date[])) AS side (member, partner, day)
                      GROUP BY 1, 2, 3 ORDER BY 1, 2, 3) AS given
                WHERE pair.day = given.day AND pair.a = given.a AND pair.b = given.b
                """))) {
            statement.setObject(1, column(changes, Side::memberId));
            statement.setObject(2, column(changes, Side::partnerId));
            statement.setObject(3, column(changes, side -> Values.text(side.date)));
            statement.execute();
            return Set.of();
        }
    }

    @Override
    public Optional<Boolean> read(Connection connection, Side side) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(schema.fillIn(
                "SELECT seen FROM $schema.introduction WHERE member_id = ? AND partner_id = ? AND day = ?"))) {
            statement.setString(1, side.memberId);
            statement.setString(2, side.partnerId);
            statement.setObject(3, side.date);
            try (ResultSet row = statement.executeQuery()) {
                return row.next() ? Optional.of(row.getBoolean(1)) : Optional.empty();
            }
        }
    }

    private static String[] column(List<Change<Side, Boolean>> changes, Function<Side, String> part) {
        return changes.stream().map(Change::key).map(part).toArray(String[]::new);
    }
}
