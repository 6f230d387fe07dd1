package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.internal.MemoryStore;
import java.util.function.BiFunction;

/** Keeps a settlement's state. Must be thread-safe, and pass {@code SettlementStoreContract} from this module's test jar. */
public interface SettlementStore {
    /**
     * Runs {@code work}, which reads what it needs and lists what should change, and then commits those changes, all or
     * none. If it throws, nothing is written. The result must be as if transactions ran one after another; to that end a
     * store may run the work again, with fresh changes.
     */
    <T> T transact(Access access, BiFunction<StoreReader, Changes, T> work);

    /** A store that lasts as long as this object, and remembers every item, tick and payout. */
    static SettlementStore inMemory() {
        return MemoryStore.remembering();
    }
}
