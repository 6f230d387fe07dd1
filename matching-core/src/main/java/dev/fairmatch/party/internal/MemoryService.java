package dev.fairmatch.party.internal;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.Counters;
import dev.fairmatch.party.store.Place;
import dev.fairmatch.party.store.Receipt;
import dev.fairmatch.party.store.ServiceChanges;
import dev.fairmatch.party.store.ServiceReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** One service in memory. Not thread-safe. */
final class MemoryService implements ServiceReader {
    private final Map<String, Place> places = new HashMap<>();
    private final Map<String, Receipt> receipts = new HashMap<>();
    private final NavigableMap<Long, Party> parties = new TreeMap<>();
    private final NavigableMap<Long, Party> withRoom = new TreeMap<>();
    private final WaitingLine line = new WaitingLine();
    private final List<PartyEvent> events = new ArrayList<>();
    private final Map<Long, List<PartyEvent>> histories = new HashMap<>();
    private Counters counters = Counters.NEW;

    @Override
    public Start start(Set<String> requestIds, Set<String> people) {
        return new Start(counters, receipts, places);
    }

    @Override
    public Optional<Party> party(long number) {
        return Optional.ofNullable(parties.get(number));
    }

    @Override
    public List<Party> partiesWithRoom(long afterNumber, int limit) {
        return page(withRoom, afterNumber, limit);
    }

    @Override
    public List<Ticket> queue(long afterJoinNumber, int limit) {
        return line.after(afterJoinNumber, limit);
    }

    @Override
    public List<PartyEvent> events(long afterNumber, int limit) {
        int from = (int) Math.min(afterNumber, events.size());
        return List.copyOf(events.subList(from, Math.min(from + limit, events.size())));
    }

    List<Party> parties(long afterNumber, int limit) {
        return page(parties, afterNumber, limit);
    }

    List<PartyEvent> history(long party, long afterNumber, int limit) {
        List<PartyEvent> history = histories.getOrDefault(party, List.of());
        if (afterNumber >= events.size()) {
            return List.of();
        }
        int found = Collections.binarySearch(
                history, events.get((int) afterNumber), Comparator.comparingLong(PartyEvent::number));
        int from = found < 0 ? -found - 1 : found;
        return List.copyOf(history.subList(from, Math.min(from + limit, history.size())));
    }

    Standing standing(String person) {
        Place place = places.get(person);
        if (place == null) {
            return Standing.NONE;
        }
        return place.isWaiting()
                ? Standing.waitingAt(line.countUpTo(place.joinNumber()))
                : Standing.in(party(place.party()).orElseThrow(), person);
    }

    void commit(ServiceChanges changes) {
        counters = changes.counters();
        places.putAll(changes.places());
        changes.gone().forEach(places::remove);
        for (Party party : changes.parties()) {
            parties.put(party.number(), party);
            withRoom.compute(party.number(), (number, before) -> party.freeSeats() > 0 ? party : null);
        }
        changes.disbanded().forEach(parties::remove);
        changes.disbanded().forEach(withRoom::remove);
        changes.dequeued().forEach(line::remove);
        changes.queued().forEach(line::add);
        for (PartyEvent event : changes.events()) {
            events.add(event);
            event.party()
                    .ifPresent(party -> histories
                            .computeIfAbsent(party, number -> new ArrayList<>())
                            .add(event));
        }
        receipts.putAll(changes.receipts());
    }

    private static List<Party> page(NavigableMap<Long, Party> parties, long afterNumber, int limit) {
        // Not a stream, which would first count all that follow.
        List<Party> page = new ArrayList<>();
        for (Iterator<Party> later =
                        parties.tailMap(afterNumber, false).values().iterator();
                page.size() < limit && later.hasNext(); ) {
            page.add(later.next());
        }
        return Collections.unmodifiableList(page);
    }
}
