package dev.fairmatch.party.store;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.internal.MemoryPartyStore;
import java.util.List;
import java.util.function.Function;

/**
 * Keeps services' parties and queues. Must be thread-safe, and pass {@code PartyStoreContract} from this module's test jar.
 * Each query sees one moment. Lists are in the order of their numbers, and start after the given one.
 */
public interface PartyStore {
    /**
     * Runs {@code work} and commits its changes, all or none, as if nothing else had touched the service meanwhile. To that
     * end a store may run it again, and may ignore a failure that came of reading two different moments.
     */
    void change(String service, Function<ServiceReader, ServiceChanges> work);

    Standing standing(String service, String person);

    List<Party> parties(String service, long afterNumber, int limit);

    List<Ticket> queue(String service, long afterJoinNumber, int limit);

    List<PartyEvent> events(String service, long afterNumber, int limit);

    /** The events that name a party. */
    List<PartyEvent> history(String service, long party, long afterNumber, int limit);

    /** A store that lasts as long as this object. */
    static PartyStore inMemory() {
        return new MemoryPartyStore();
    }
}
