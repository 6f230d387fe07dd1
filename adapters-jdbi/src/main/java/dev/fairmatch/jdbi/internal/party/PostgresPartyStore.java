package dev.fairmatch.jdbi.internal.party;

import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.Transactions;
import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.PartyStore;
import dev.fairmatch.party.store.ServiceChanges;
import dev.fairmatch.party.store.ServiceReader;
import java.util.List;
import java.util.function.Function;

/** Changes to a service take turns on its row, which is what keeps the order strict and the events gapless. */
public final class PostgresPartyStore implements PartyStore {
    private final Transactions transactions;

    public PostgresPartyStore(Transactions transactions) {
        this.transactions = transactions;
    }

    @Override
    public void change(String service, Function<ServiceReader, ServiceChanges> work) {
        transactions.run(Isolation.LATEST_BY_INDEX, sql -> {
            ServiceWriter.write(sql, service, work.apply(new ServiceRows(sql, service)));
            return true;
        });
    }

    @Override
    public Standing standing(String service, String person) {
        return query(service, rows -> rows.standing(person));
    }

    @Override
    public List<Party> parties(String service, long afterNumber, int limit) {
        return query(service, rows -> rows.parties(afterNumber, limit));
    }

    @Override
    public List<Ticket> queue(String service, long afterJoinNumber, int limit) {
        return query(service, rows -> rows.queue(afterJoinNumber, limit));
    }

    @Override
    public List<PartyEvent> events(String service, long afterNumber, int limit) {
        return query(service, rows -> rows.events(afterNumber, limit));
    }

    @Override
    public List<PartyEvent> history(String service, long party, long afterNumber, int limit) {
        return query(service, rows -> rows.history(party, afterNumber, limit));
    }

    private <T> T query(String service, Function<ServiceRows, T> query) {
        return transactions.query(sql -> query.apply(new ServiceRows(sql, service)));
    }
}
