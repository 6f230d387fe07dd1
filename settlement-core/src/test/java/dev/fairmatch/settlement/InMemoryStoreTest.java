package dev.fairmatch.settlement;

import dev.fairmatch.settlement.store.SettlementStore;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InMemoryStoreTest extends SettlementStoreContract {
    @ParameterizedTest
    @ValueSource(strings = {"id", "seller-cap", "round-robin", "fair-share"})
    void moreRandomDaysKeepThePromises(String policy) throws InterruptedException {
        for (int seed = 2; seed < 8; seed++) {
            new Simulation(emptyStore(), Books.policy(policy), seed).run();
        }
    }

    @Override
    protected SettlementStore emptyStore() {
        return SettlementStore.inMemory();
    }
}
