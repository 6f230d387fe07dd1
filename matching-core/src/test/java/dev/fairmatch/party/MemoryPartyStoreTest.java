package dev.fairmatch.party;

import dev.fairmatch.party.store.PartyStore;

class MemoryPartyStoreTest extends PartyStoreContract {
    @Override
    protected PartyStore emptyStore() {
        return PartyStore.inMemory();
    }
}
