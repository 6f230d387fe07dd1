package dev.fairmatch.redis;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.Counters;
import dev.fairmatch.party.store.Place;
import dev.fairmatch.party.store.Receipt;
import java.time.Instant;
import java.util.HexFormat;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows as text: their fields joined by NUL, which no id can hold. */
final class Rows {
    private static final String SEPARATOR = "\0";
    private static final HexFormat HEX = HexFormat.of();

    private Rows() {}

    /** A new service's head is empty. */
    static Counters counters(String head) {
        if (head.isEmpty()) {
            return Counters.NEW;
        }
        long[] numbers = Stream.of(split(head)).mapToLong(Long::parseLong).toArray();
        return new Counters(numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
    }

    static String nextHead(String head, Counters counters) {
        long version = head.isEmpty() ? 1 : Long.parseLong(split(head)[0]) + 1;
        return join(
                version,
                counters.lastEvent(),
                counters.lastJoin(),
                counters.lastParty(),
                counters.waiting(),
                counters.freeSeats());
    }

    static String text(Place place) {
        return join(place.party(), place.joinNumber());
    }

    static Place place(String text) {
        String[] fields = split(text);
        return new Place(Long.parseLong(fields[0]), Long.parseLong(fields[1]));
    }

    static String text(Receipt receipt) {
        return join(receipt.command(), receipt.lastEvent(), receipt.events());
    }

    static Receipt receipt(String text) {
        String[] fields = split(text);
        return new Receipt(fields[0], Long.parseLong(fields[1]), Integer.parseInt(fields[2]));
    }

    static String text(Party party) {
        return join(Stream.concat(
                        Stream.of(party.number(), party.leader(), party.seats()),
                        party.members().stream().flatMap(member -> Stream.of(member.person(), member.joinNumber())))
                .toArray());
    }

    static Party party(String text) {
        String[] fields = split(text);
        return new Party(
                Long.parseLong(fields[0]),
                fields[1],
                Integer.parseInt(fields[2]),
                IntStream.iterate(3, at -> at < fields.length, at -> at + 2)
                        .mapToObj(at -> new Ticket(fields[at], Long.parseLong(fields[at + 1])))
                        .toList());
    }

    static String text(PartyEvent event) {
        return join(
                event.number(),
                event.type(),
                event.person(),
                event.party().orElse(0),
                event.requestId(),
                event.time().toEpochMilli());
    }

    static PartyEvent event(String text) {
        String[] fields = split(text);
        long party = Long.parseLong(fields[3]);
        return new PartyEvent(
                Long.parseLong(fields[0]),
                PartyEvent.Type.valueOf(fields[1]),
                fields[2],
                party == 0 ? OptionalLong.empty() : OptionalLong.of(party),
                fields[4],
                Instant.ofEpochMilli(Long.parseLong(fields[5])));
    }

    /** The event's number has a fixed width, so that text order is number order. */
    static String historyEntry(long party, long event) {
        return join(party, HEX.toHexDigits(event));
    }

    static long eventInHistory(String entry) {
        return HexFormat.fromHexDigitsToLong(split(entry)[1]);
    }

    private static String join(Object... fields) {
        return Stream.of(fields).map(Object::toString).collect(Collectors.joining(SEPARATOR));
    }

    private static String[] split(String text) {
        return text.split(SEPARATOR, -1);
    }
}
