package dev.fairmatch.party.store;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Ticket;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * What to write for one service. No row is named twice.
 *
 * @param places by person, to be inserted or replaced, like {@code parties}
 * @param gone those who have no place any more; the store may never have known some, as with {@code disbanded}
 * @param queued tickets that enter the queue, and were not in it
 * @param dequeued tickets that leave it, and were in it
 * @param receipts new ones, by request id
 */
public record ServiceChanges(
        Counters counters,
        Map<String, Place> places,
        Collection<String> gone,
        Collection<Party> parties,
        Collection<Long> disbanded,
        Collection<Ticket> queued,
        Collection<Ticket> dequeued,
        List<PartyEvent> events,
        Map<String, Receipt> receipts) {}
