package dev.fairmatch.jdbi.internal.party;

import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.Counters;
import dev.fairmatch.party.store.Place;
import dev.fairmatch.party.store.Receipt;
import dev.fairmatch.party.store.ServiceReader;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.jdbi.v3.core.statement.Query;

/** Reads one service's rows, each method but {@link #start} in one statement. */
final class ServiceRows implements ServiceReader {
    private static final String PARTIES =
            "SELECT number, leader, seats, members, join_numbers FROM $schema.party WHERE service = :service AND ";
    private static final String EVENTS =
            "SELECT number, type, person, party, request_id, happened_at FROM $schema.party_event WHERE service = :service AND ";
    private static final String PAGE = "number > :after ORDER BY number LIMIT :limit";

    private final Sql sql;
    private final String service;

    ServiceRows(Sql sql, String service) {
        this.sql = sql;
        this.service = service;
    }

    @Override
    public Start start(Set<String> requestIds, Set<String> people) {
        Counters counters = lock().orElseGet(() -> {
            sql.update("INSERT INTO $schema.party_service (service) VALUES (:service) ON CONFLICT DO NOTHING")
                    .bind("service", service)
                    .execute();
            return lock().orElseThrow();
        });
        // A statement of its own, since the one that waited for the lock does not see what its last holder wrote.
        Map<String, Receipt> receipts = new HashMap<>();
        Map<String, Place> places = new HashMap<>();
        Query query =
                query("""
                SELECT request_id, command, last_event, events FROM $schema.party_receipt
                WHERE service = :service AND request_id = ANY (:requests)
                UNION ALL
                SELECT person, NULL, party, join_number FROM $schema.party_place
                WHERE service = :service AND person = ANY (ARRAY(SELECT unnest(:people)))
                """).bindArray("requests", String.class, requestIds).bindArray("people", String.class, people);
        Sql.forEach(query, row -> {
            if (row.getString(2) == null) {
                places.put(row.getString(1), new Place(row.getLong(3), row.getLong(4)));
            } else {
                receipts.put(row.getString(1), new Receipt(row.getString(2), row.getLong(3), row.getInt(4)));
            }
        });
        return new Start(counters, receipts, places);
    }

    @Override
    public Optional<Party> party(long number) {
        return Sql.list(query(PARTIES + "number = :number").bind("number", number), ServiceRows::partyIn).stream()
                .findFirst();
    }

    @Override
    public List<Party> partiesWithRoom(long afterNumber, int limit) {
        return Sql.list(
                page(PARTIES + "cardinality(members) < seats AND " + PAGE, afterNumber, limit), ServiceRows::partyIn);
    }

    @Override
    public List<Ticket> queue(long afterJoinNumber, int limit) {
        return Sql.list(page("""
                SELECT person, join_number FROM $schema.party_place
                WHERE service = :service AND party = 0 AND join_number > :after ORDER BY join_number LIMIT :limit
                """, afterJoinNumber, limit), row -> new Ticket(row.getString(1), row.getLong(2)));
    }

    @Override
    public List<PartyEvent> events(long afterNumber, int limit) {
        return Sql.list(page(EVENTS + PAGE, afterNumber, limit), ServiceRows::eventIn);
    }

    List<Party> parties(long afterNumber, int limit) {
        return Sql.list(page(PARTIES + PAGE, afterNumber, limit), ServiceRows::partyIn);
    }

    List<PartyEvent> history(long party, long afterNumber, int limit) {
        return Sql.list(
                page(EVENTS + "party = :party AND " + PAGE, afterNumber, limit).bind("party", party),
                ServiceRows::eventIn);
    }

    /** Adds those ahead in the person's own bucket to the earlier buckets of each size within the next larger one. */
    Standing standing(String person) {
        Query query = query("""
                SELECT number, leader, seats, members, join_numbers, CASE WHEN me.party = 0 THEN
                    (SELECT count(*) FROM $schema.party_place
                     WHERE service = me.service AND party = 0 AND join_number BETWEEN me.join_number >> 6 << 6 AND me.join_number)
                    + (SELECT coalesce(sum(earlier.waiting), 0)
                       FROM (VALUES (6, 6), (12, 6), (18, 63)) AS size (bits, up),
                       LATERAL (SELECT sum(waiting) AS waiting FROM $schema.party_tally
                                WHERE service = me.service AND bits = size.bits
                                  AND bucket >= me.join_number >> size.bits >> size.up << size.up
                                  AND bucket < me.join_number >> size.bits) AS earlier)
                END AS position
                FROM $schema.party_place AS me LEFT JOIN $schema.party ON party.service = me.service AND number = me.party
                WHERE me.service = :service AND person = :person
                """).bind("person", person);
        return Sql.list(
                        query,
                        row -> row.getString("leader") == null
                                ? Standing.waitingAt(row.getLong("position"))
                                : Standing.in(partyIn(row), person))
                .stream()
                .findFirst()
                .orElse(Standing.NONE);
    }

    private Optional<Counters> lock() {
        Query query = query("""
                SELECT last_event, last_join, last_party, waiting, free_seats FROM $schema.party_service
                WHERE service = :service FOR NO KEY UPDATE
                """);
        return Sql.list(
                        query,
                        row -> new Counters(
                                row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5)))
                .stream()
                .findFirst();
    }

    private Query page(String text, long after, int limit) {
        // A limit that is a parameter makes the server plan the query afresh every time.
        return query(text.replace(":limit", Integer.toString(limit))).bind("after", after);
    }

    private Query query(String text) {
        return sql.query(text).bind("service", service);
    }

    private static Party partyIn(ResultSet row) throws SQLException {
        String[] members = (String[]) row.getArray("members").getArray();
        Long[] joinNumbers = (Long[]) row.getArray("join_numbers").getArray();
        return new Party(
                row.getLong("number"),
                row.getString("leader"),
                row.getInt("seats"),
                IntStream.range(0, members.length)
                        .mapToObj(i -> new Ticket(members[i], joinNumbers[i]))
                        .toList());
    }

    private static PartyEvent eventIn(ResultSet row) throws SQLException {
        Long party = row.getObject("party", Long.class);
        return new PartyEvent(
                row.getLong("number"),
                PartyEvent.Type.valueOf(row.getString("type")),
                row.getString("person"),
                party == null ? OptionalLong.empty() : OptionalLong.of(party),
                row.getString("request_id"),
                Values.instant(row, "happened_at").orElseThrow());
    }
}
