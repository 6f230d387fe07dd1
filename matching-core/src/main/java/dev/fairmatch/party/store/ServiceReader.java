package dev.fairmatch.party.store;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Ticket;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One service, as a change found it. Lists are as in {@link PartyStore}. */
public interface ServiceReader {
    /** What every change needs. Each map has those of the wanted keys that the store knows, and may have others. */
    record Start(Counters counters, Map<String, Receipt> receipts, Map<String, Place> places) {}

    /** Called first, and once. */
    Start start(Set<String> requestIds, Set<String> people);

    Optional<Party> party(long number);

    List<Party> partiesWithRoom(long afterNumber, int limit);

    List<Ticket> queue(long afterJoinNumber, int limit);

    List<PartyEvent> events(long afterNumber, int limit);
}
