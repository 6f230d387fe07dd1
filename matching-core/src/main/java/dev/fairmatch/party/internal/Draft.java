package dev.fairmatch.party.internal;

import dev.fairmatch.party.Outcome;
import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.Counters;
import dev.fairmatch.party.store.Place;
import dev.fairmatch.party.store.Receipt;
import dev.fairmatch.party.store.ServiceChanges;
import dev.fairmatch.party.store.ServiceReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A service as it stands after the commands so far: what the store has, with their changes laid over it. */
final class Draft {
    private final ServiceReader reader;
    private final ServiceReader.Start start;
    private final Frontier<Ticket> queue;
    private final Frontier<Party> withRoom;
    private final Map<String, Place> places = new HashMap<>();
    private final Set<String> gone = new HashSet<>();
    private final Map<Long, Party> parties = new HashMap<>();
    private final Set<Long> disbanded = new HashSet<>();
    private final Set<Ticket> queued = new HashSet<>();
    private final Set<Ticket> dequeued = new HashSet<>();
    private final List<PartyEvent> events = new ArrayList<>();
    private final Map<String, Receipt> receipts = new HashMap<>();
    private final int requests;
    private List<PartyEvent> readAhead = List.of();
    private long lastJoin;
    private long lastParty;
    private long freeSeats;

    Draft(ServiceReader reader, Set<String> requestIds, Set<String> people) {
        this.reader = reader;
        this.requests = requestIds.size();
        this.start = reader.start(requestIds, people);
        Counters counters = start.counters();
        this.queue = new Frontier<>(reader::queue, Ticket::joinNumber, counters.waiting() == 0);
        this.withRoom = new Frontier<>(reader::partiesWithRoom, Party::number, counters.freeSeats() == 0);
        this.lastJoin = counters.lastJoin();
        this.lastParty = counters.lastParty();
        this.freeSeats = counters.freeSeats();
    }

    /** Only for the people who were named at the start. */
    Optional<Place> placeOf(String person) {
        return gone.contains(person)
                ? Optional.empty()
                : Optional.ofNullable(places.getOrDefault(person, start.places().get(person)));
    }

    void place(String person, Place place) {
        gone.remove(person);
        places.put(person, place);
    }

    void unplace(String person) {
        places.remove(person);
        gone.add(person);
    }

    Optional<Party> party(long number) {
        return disbanded.contains(number)
                ? Optional.empty()
                : Optional.ofNullable(parties.get(number)).or(() -> reader.party(number));
    }

    /** Adds or replaces a party, which has so many more free seats than before. */
    void put(Party party, int moreFreeSeats) {
        freeSeats += moreFreeSeats;
        parties.put(party.number(), party);
        if (party.freeSeats() > 0) {
            withRoom.put(party);
        } else {
            withRoom.remove(party.number());
        }
    }

    void remove(Party party) {
        freeSeats -= party.freeSeats();
        parties.remove(party.number());
        disbanded.add(party.number());
        withRoom.remove(party.number());
    }

    void enqueue(Ticket ticket) {
        place(ticket.person(), new Place(0, ticket.joinNumber()));
        queue.put(ticket);
        if (!dequeued.remove(ticket)) {
            queued.add(ticket);
        }
    }

    void dequeue(Ticket ticket) {
        queue.remove(ticket.joinNumber());
        if (!queued.remove(ticket)) {
            dequeued.add(ticket);
        }
    }

    boolean canSeatSomeone() {
        return freeSeats > 0 && waiting() > 0;
    }

    Ticket longestWaiter() {
        return queue.first();
    }

    Party oldestWithRoom() {
        return withRoom.first();
    }

    long nextJoinNumber() {
        return ++lastJoin;
    }

    long nextPartyNumber() {
        return ++lastParty;
    }

    long lastEvent() {
        return start.counters().lastEvent() + events.size();
    }

    void add(PartyEvent event) {
        events.add(event);
    }

    Optional<Receipt> receipt(String requestId) {
        return Optional.ofNullable(
                receipts.getOrDefault(requestId, start.receipts().get(requestId)));
    }

    void add(String requestId, Receipt receipt) {
        receipts.put(requestId, receipt);
    }

    Outcome outcome(Receipt receipt) {
        long before = receipt.lastEvent() - receipt.events();
        long offset = before - start.counters().lastEvent();
        return new Outcome(
                receipt.events() == 0
                        ? List.of()
                        : offset < 0
                                ? storedEvents(before, receipt.events())
                                : events.subList((int) offset, (int) offset + receipt.events()),
                receipt.lastEvent());
    }

    ServiceChanges changes() {
        return new ServiceChanges(
                new Counters(lastEvent(), lastJoin, lastParty, waiting(), freeSeats),
                places,
                gone,
                parties.values(),
                disbanded,
                queued,
                dequeued,
                events,
                receipts);
    }

    /** Reads ahead, since a repeated list of commands asks for one stretch after another. */
    private List<PartyEvent> storedEvents(long after, int count) {
        long offset = readAhead.isEmpty() ? -1 : after + 1 - readAhead.get(0).number();
        if (offset < 0 || offset + count > readAhead.size()) {
            readAhead = reader.events(after, count + requests - 1);
            offset = 0;
        }
        return readAhead.subList((int) offset, (int) offset + count);
    }

    private long waiting() {
        return start.counters().waiting() + queued.size() - dequeued.size();
    }
}
