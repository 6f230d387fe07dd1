package dev.fairmatch.settlement;

import dev.fairmatch.settlement.store.SettlementStore;

class InMemoryStoreTest extends SettlementStoreContract {
    @Override
    protected SettlementStore emptyStore() {
        return SettlementStore.inMemory();
    }
}
