package dev.fairmatch.party.internal;

import dev.fairmatch.party.Outcome;
import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyCommand;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.RefusedException;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.Place;
import dev.fairmatch.party.store.Receipt;
import dev.fairmatch.party.store.ServiceChanges;
import dev.fairmatch.party.store.ServiceReader;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules. A command changes who is present, and then free seats go to those who wait, until one or the other runs out. */
public final class Seating {
    private final Draft draft;
    private final Instant now;
    private String requestId = "";

    /** Prepares to carry out these requests, and to claim the other ids. */
    public Seating(ServiceReader reader, List<Request> requests, Set<String> otherIds, InstantSource clock) {
        Set<String> ids = new HashSet<>(otherIds);
        Set<String> people = new HashSet<>();
        for (Request request : requests) {
            ids.add(request.id());
            request.person().ifPresent(people::add);
        }
        this.draft = new Draft(reader, ids, people);
        // Only once the service is ours, so that times rise with numbers.
        this.now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** Throws {@link RefusedException} before it changes anything, so the next request can still be carried out. */
    public Outcome carryOut(Request request) {
        return once(request.id(), request.text(), () -> {
            apply(request.command());
            fillSeats();
        });
    }

    /** Keeps an id for a list of so many commands, which have ids of their own. */
    public void claim(String id, int commands) {
        once(id, "All " + commands, () -> {});
    }

    public ServiceChanges changes() {
        return draft.changes();
    }

    private Outcome once(String id, String text, Runnable change) {
        Receipt receipt = draft.receipt(id).orElse(null);
        if (receipt == null) {
            long before = draft.lastEvent();
            requestId = id;
            change.run();
            receipt = new Receipt(text, draft.lastEvent(), (int) (draft.lastEvent() - before));
            draft.add(id, receipt);
        } else if (!receipt.command().equals(text)) {
            throw new RefusedException("the request id " + id + " was used for another command");
        }
        return draft.outcome(receipt);
    }

    private void apply(PartyCommand command) {
        if (command instanceof PartyCommand.Open open) {
            open(open.leader(), open.seats());
        } else if (command instanceof PartyCommand.Join join) {
            join(join.person());
        } else if (command instanceof PartyCommand.Leave leave) {
            draft.placeOf(leave.person()).ifPresent(place -> leave(leave.person(), place));
        } else if (command instanceof PartyCommand.Cancel cancel) {
            draft.placeOf(cancel.person()).filter(Place::isWaiting).ifPresent(place -> leave(cancel.person(), place));
        } else if (command instanceof PartyCommand.Remove remove) {
            unseat(remove.person(), party(remove.party()), PartyEvent.Type.REMOVED);
        } else if (command instanceof PartyCommand.Disband disband) {
            disband(party(disband.party()));
        }
    }

    private void open(String leader, int seats) {
        if (draft.placeOf(leader).isPresent()) {
            throw new RefusedException(leader + " already has a place in this service, so cannot open a party");
        }
        Party party = new Party(draft.nextPartyNumber(), leader, seats, List.of());
        draft.put(party, seats);
        draft.place(leader, new Place(party.number(), 0));
        tell(PartyEvent.Type.OPENED, leader, party);
    }

    private void join(String person) {
        if (draft.placeOf(person).isEmpty()) {
            draft.enqueue(new Ticket(person, draft.nextJoinNumber()));
            tell(PartyEvent.Type.JOINED, person, null);
        }
    }

    private void leave(String person, Place place) {
        if (place.isWaiting()) {
            draft.dequeue(new Ticket(person, place.joinNumber()));
            draft.unplace(person);
            tell(PartyEvent.Type.CANCELLED, person, null);
        } else if (place.isLeading()) {
            disband(party(place.party()));
        } else {
            unseat(person, party(place.party()), PartyEvent.Type.LEFT);
        }
    }

    private void unseat(String person, Party party, PartyEvent.Type how) {
        List<Ticket> others = party.members().stream()
                .filter(member -> !member.person().equals(person))
                .toList();
        if (others.size() == party.members().size()) {
            throw new RefusedException(person + " has no seat in party " + party.number());
        }
        draft.put(new Party(party.number(), party.leader(), party.seats(), others), 1);
        draft.unplace(person);
        tell(how, person, party);
    }

    private void disband(Party party) {
        draft.remove(party);
        draft.unplace(party.leader());
        tell(PartyEvent.Type.DISBANDED, party.leader(), party);
        party.members().stream()
                .sorted(Comparator.comparingLong(Ticket::joinNumber))
                .forEach(member -> {
                    draft.enqueue(member);
                    tell(PartyEvent.Type.DISPLACED, member.person(), party);
                });
    }

    private void fillSeats() {
        while (draft.canSeatSomeone()) {
            Ticket waiter = draft.longestWaiter();
            Party party = draft.oldestWithRoom();
            draft.dequeue(waiter);
            draft.put(
                    new Party(
                            party.number(),
                            party.leader(),
                            party.seats(),
                            Stream.concat(party.members().stream(), Stream.of(waiter))
                                    .toList()),
                    -1);
            draft.place(waiter.person(), new Place(party.number(), waiter.joinNumber()));
            tell(PartyEvent.Type.SEATED, waiter.person(), party);
        }
    }

    private Party party(long number) {
        return draft.party(number)
                .orElseThrow(
                        () -> new RefusedException("this service has no party " + number + ", or it was disbanded"));
    }

    private void tell(PartyEvent.Type type, String person, @Nullable Party party) {
        draft.add(new PartyEvent(
                draft.lastEvent() + 1,
                type,
                person,
                party == null ? OptionalLong.empty() : OptionalLong.of(party.number()),
                requestId,
                now));
    }
}
