package dev.fairmatch.redis;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.Counters;
import dev.fairmatch.party.store.ServiceChanges;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A commit's commands, each as its name, its key's index, the number of its arguments, and those. */
final class Writes {
    /** Lua can pass only some thousands of arguments to one call. An even number, so that pairs stay together. */
    private static final int MAX_ARGUMENTS = 1000;

    private final List<String> arguments = new ArrayList<>();
    private Counters counters = Counters.NEW;

    static Writes of(ServiceChanges changes) {
        Writes writes = new Writes();
        writes.counters = changes.counters();
        writes.add(
                "HSET",
                Key.PLACES,
                changes.places().entrySet().stream()
                        .flatMap(place -> Stream.of(place.getKey(), Rows.text(place.getValue()))));
        writes.add("HDEL", Key.PLACES, changes.gone().stream());
        writes.add(
                "HSET",
                Key.RECEIPTS,
                changes.receipts().entrySet().stream()
                        .flatMap(receipt -> Stream.of(receipt.getKey(), Rows.text(receipt.getValue()))));
        // Removals first: someone who cancels and joins again is in both.
        writes.add("ZREM", Key.QUEUE, changes.dequeued().stream().map(Ticket::person));
        writes.add(
                "ZADD",
                Key.QUEUE,
                changes.queued().stream().flatMap(ticket -> Stream.of(ticket.joinNumber(), ticket.person())));
        for (Key key : List.of(Key.PARTIES, Key.WITH_ROOM)) {
            Stream.concat(
                            changes.disbanded().stream(),
                            changes.parties().stream().map(Party::number))
                    .forEach(number -> writes.add("ZREMRANGEBYSCORE", key, Stream.of(number, number)));
            writes.add(
                    "ZADD",
                    key,
                    changes.parties().stream()
                            .filter(party -> key == Key.PARTIES || party.freeSeats() > 0)
                            .flatMap(party -> Stream.of(party.number(), Rows.text(party))));
        }
        writes.add(
                "HSET",
                Key.EVENTS,
                changes.events().stream().flatMap(event -> Stream.of(event.number(), Rows.text(event))));
        writes.add(
                "ZADD",
                Key.HISTORY,
                changes.events().stream()
                        .filter(event -> event.party().isPresent())
                        .flatMap(event ->
                                Stream.of(0, Rows.historyEntry(event.party().getAsLong(), event.number()))));
        return writes;
    }

    List<String> arguments() {
        return arguments;
    }

    Counters counters() {
        return counters;
    }

    private void add(String command, Key key, Stream<?> values) {
        List<String> all = values.map(Object::toString).toList();
        for (int from = 0; from < all.size(); from += MAX_ARGUMENTS) {
            List<String> part = all.subList(from, Math.min(all.size(), from + MAX_ARGUMENTS));
            Collections.addAll(arguments, command, Integer.toString(key.index()), Integer.toString(part.size()));
            arguments.addAll(part);
        }
    }
}
