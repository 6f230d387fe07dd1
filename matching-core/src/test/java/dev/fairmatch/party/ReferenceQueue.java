package dev.fairmatch.party;

import dev.fairmatch.party.PartyCommand.Cancel;
import dev.fairmatch.party.PartyCommand.Disband;
import dev.fairmatch.party.PartyCommand.Join;
import dev.fairmatch.party.PartyCommand.Leave;
import dev.fairmatch.party.PartyCommand.Open;
import dev.fairmatch.party.PartyCommand.Remove;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The promises written out as plainly as possible, apart from the product's rules. Events are lines of text. */
final class ReferenceQueue {
    final List<Party> parties = new ArrayList<>();
    final List<Ticket> queue = new ArrayList<>();
    private List<String> events = new ArrayList<>();
    private long joins;
    private long opened;

    static String line(PartyEvent event) {
        return event.type() + " " + event.person() + " " + event.party().orElse(0);
    }

    /** Null if the command is to be refused. */
    List<String> apply(PartyCommand command) {
        events = new ArrayList<>();
        if (command instanceof Open open) {
            if (!standing(open.leader()).equals(Standing.NONE)) {
                return null;
            }
            parties.add(new Party(++opened, open.leader(), open.seats(), List.of()));
            events.add("OPENED " + open.leader() + " " + opened);
        } else if (command instanceof Join join && standing(join.person()).equals(Standing.NONE)) {
            queue.add(new Ticket(join.person(), ++joins));
            events.add("JOINED " + join.person() + " 0");
        } else if (command instanceof Cancel cancel) {
            cancel(cancel.person());
        } else if (command instanceof Leave leave) {
            cancel(leave.person());
            Standing standing = standing(leave.person());
            if (standing.state() == Standing.State.LEADING) {
                disband(standing.party().orElseThrow());
            } else if (standing.state() == Standing.State.SEATED) {
                unseat(leave.person(), "LEFT");
            }
        } else if (command instanceof Remove remove) {
            Standing standing = standing(remove.person());
            if (standing.state() != Standing.State.SEATED
                    || standing.party().orElseThrow().number() != remove.party()) {
                return null;
            }
            unseat(remove.person(), "REMOVED");
        } else if (command instanceof Disband disband) {
            Optional<Party> party = parties.stream()
                    .filter(one -> one.number() == disband.party())
                    .findFirst();
            if (party.isEmpty()) {
                return null;
            }
            disband(party.get());
        }
        for (Party party : List.copyOf(parties)) {
            List<Ticket> members = new ArrayList<>(party.members());
            while (members.size() < party.seats() && !queue.isEmpty()) {
                events.add("SEATED " + queue.get(0).person() + " " + party.number());
                members.add(queue.remove(0));
            }
            replace(party, members);
        }
        return events;
    }

    Standing standing(String person) {
        for (Party party : parties) {
            if (party.leader().equals(person)
                    || party.members().stream()
                            .anyMatch(member -> member.person().equals(person))) {
                return new Standing(
                        party.leader().equals(person) ? Standing.State.LEADING : Standing.State.SEATED,
                        Optional.of(party),
                        OptionalLong.empty());
            }
        }
        int index = queue.stream().map(Ticket::person).toList().indexOf(person);
        return index < 0 ? Standing.NONE : Standing.waitingAt(index + 1);
    }

    private void cancel(String person) {
        if (queue.removeIf(ticket -> ticket.person().equals(person))) {
            events.add("CANCELLED " + person + " 0");
        }
    }

    private void unseat(String person, String how) {
        Party party = standing(person).party().orElseThrow();
        replace(
                party,
                party.members().stream()
                        .filter(member -> !member.person().equals(person))
                        .toList());
        events.add(how + " " + person + " " + party.number());
    }

    private void disband(Party party) {
        parties.remove(party);
        events.add("DISBANDED " + party.leader() + " " + party.number());
        queue.addAll(party.members());
        queue.sort(Comparator.comparingLong(Ticket::joinNumber));
        queue.stream()
                .filter(party.members()::contains)
                .forEach(ticket -> events.add("DISPLACED " + ticket.person() + " " + party.number()));
    }

    private void replace(Party party, List<Ticket> members) {
        if (!members.equals(party.members())) {
            parties.set(parties.indexOf(party), new Party(party.number(), party.leader(), party.seats(), members));
        }
    }
}
