package dev.fairmatch.party.internal;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.PartyStore;
import dev.fairmatch.party.store.ServiceChanges;
import dev.fairmatch.party.store.ServiceReader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The store in memory. Each service has a lock of its own. */
public final class MemoryPartyStore implements PartyStore {
    private final Map<String, MemoryService> services = new ConcurrentHashMap<>();

    @Override
    public void change(String service, Function<ServiceReader, ServiceChanges> work) {
        MemoryService state = services.computeIfAbsent(service, name -> new MemoryService());
        synchronized (state) {
            state.commit(work.apply(state));
        }
    }

    @Override
    public Standing standing(String service, String person) {
        return read(service, state -> state.standing(person));
    }

    @Override
    public List<Party> parties(String service, long afterNumber, int limit) {
        return read(service, state -> state.parties(afterNumber, limit));
    }

    @Override
    public List<Ticket> queue(String service, long afterJoinNumber, int limit) {
        return read(service, state -> state.queue(afterJoinNumber, limit));
    }

    @Override
    public List<PartyEvent> events(String service, long afterNumber, int limit) {
        return read(service, state -> state.events(afterNumber, limit));
    }

    @Override
    public List<PartyEvent> history(String service, long party, long afterNumber, int limit) {
        return read(service, state -> state.history(party, afterNumber, limit));
    }

    private <T> T read(String service, Function<MemoryService, T> query) {
        MemoryService state = Objects.requireNonNullElseGet(services.get(service), MemoryService::new);
        synchronized (state) {
            return query.apply(state);
        }
    }
}
