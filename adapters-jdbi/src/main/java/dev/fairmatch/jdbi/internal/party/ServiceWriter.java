package dev.fairmatch.jdbi.internal.party;

import dev.fairmatch.jdbi.internal.Json;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.Counters;
import dev.fairmatch.party.store.ServiceChanges;
import java.util.Map;
import java.util.stream.Stream;

/** Writes all of a service's changes in one statement, since others wait for the lock through every round trip. The
 * lists are hidden from the planner: one that it knows to be empty lets it pick any index, and walk the whole queue.
 */
final class ServiceWriter {
    private static final String WRITE = """
            WITH given AS (SELECT CAST(:service AS text) AS service, CAST(:changes AS jsonb) AS changes
            ), places AS (
                INSERT INTO $schema.party_place (service, person, party, join_number)
                SELECT service, r.* FROM given, jsonb_to_recordset(changes -> 'places') AS r (person text, party bigint, "join" bigint)
                ON CONFLICT (person, service) DO UPDATE SET party = excluded.party, join_number = excluded.join_number
            ), gone AS (
                DELETE FROM $schema.party_place
                WHERE service = :service AND person = ANY (ARRAY(SELECT jsonb_array_elements_text(changes -> 'gone') FROM given))
            ), parties AS (
                INSERT INTO $schema.party (service, number, leader, seats, members, join_numbers)
                SELECT service, r.* FROM given, jsonb_to_recordset(changes -> 'parties')
                    AS r (number bigint, leader text, seats integer, members text[], joins bigint[])
                ON CONFLICT (service, number) DO UPDATE SET members = excluded.members, join_numbers = excluded.join_numbers
            ), disbanded AS (
                DELETE FROM $schema.party WHERE service = :service
                AND number = ANY (ARRAY(SELECT CAST(jsonb_array_elements(changes -> 'disbanded') AS bigint) FROM given))
            ), tallies AS (
                INSERT INTO $schema.party_tally (service, bits, bucket, waiting)
                SELECT service, bits, "join" >> bits, sum(change)
                FROM given, jsonb_to_recordset(changes -> 'queue') AS r ("join" bigint, change integer),
                     (VALUES (6), (12), (18)) AS size (bits)
                GROUP BY 1, 2, 3
                ON CONFLICT (service, bits, bucket) DO UPDATE SET waiting = party_tally.waiting + excluded.waiting
            ), events AS (
                INSERT INTO $schema.party_event (service, number, type, person, party, request_id, happened_at)
                SELECT service, number, type, person, nullif(party, 0), request, time
                FROM given, jsonb_to_recordset(changes -> 'events')
                    AS r (number bigint, type text, person text, party bigint, request text, time timestamptz)
            ), receipts AS (
                INSERT INTO $schema.party_receipt (service, request_id, command, last_event, events)
                SELECT service, r.* FROM given, jsonb_to_recordset(changes -> 'receipts')
                    AS r (request text, command text, last bigint, events integer)
            )
            UPDATE $schema.party_service
            SET last_event = :lastEvent, last_join = :lastJoin, last_party = :lastParty, waiting = :waiting, free_seats = :freeSeats
            WHERE service = :service
            """;

    private ServiceWriter() {}

    static void write(Sql sql, String service, ServiceChanges changes) {
        if (changes.receipts().isEmpty()) {
            return;
        }
        Counters counters = changes.counters();
        sql.update(WRITE)
                .bind("service", service)
                .bind("changes", json(changes))
                .bind("lastEvent", counters.lastEvent())
                .bind("lastJoin", counters.lastJoin())
                .bind("lastParty", counters.lastParty())
                .bind("waiting", counters.waiting())
                .bind("freeSeats", counters.freeSeats())
                .execute();
    }

    private static String json(ServiceChanges changes) {
        return Json.write(Map.of(
                "gone",
                changes.gone(),
                "disbanded",
                changes.disbanded(),
                "places",
                changes.places().entrySet().stream()
                        .map(place -> Map.of(
                                "person",
                                place.getKey(),
                                "party",
                                place.getValue().party(),
                                "join",
                                place.getValue().joinNumber()))
                        .toList(),
                "parties",
                changes.parties().stream()
                        .map(party -> Map.of(
                                "number",
                                party.number(),
                                "leader",
                                party.leader(),
                                "seats",
                                party.seats(),
                                "members",
                                party.members().stream().map(Ticket::person).toList(),
                                "joins",
                                party.members().stream().map(Ticket::joinNumber).toList()))
                        .toList(),
                "queue",
                Stream.concat(
                                changes.queued().stream()
                                        .map(ticket -> Map.of("join", ticket.joinNumber(), "change", 1)),
                                changes.dequeued().stream()
                                        .map(ticket -> Map.of("join", ticket.joinNumber(), "change", -1)))
                        .toList(),
                "events",
                changes.events().stream()
                        .map(event -> Map.of(
                                "number",
                                event.number(),
                                "type",
                                event.type(),
                                "person",
                                event.person(),
                                "party",
                                event.party().orElse(0),
                                "request",
                                event.requestId(),
                                "time",
                                event.time().toString()))
                        .toList(),
                "receipts",
                changes.receipts().entrySet().stream()
                        .map(receipt -> Map.of(
                                "request",
                                receipt.getKey(),
                                "command",
                                receipt.getValue().command(),
                                "last",
                                receipt.getValue().lastEvent(),
                                "events",
                                receipt.getValue().events()))
                        .toList()));
    }
}
