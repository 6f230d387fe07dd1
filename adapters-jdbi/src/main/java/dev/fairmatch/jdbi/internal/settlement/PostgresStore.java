package dev.fairmatch.jdbi.internal.settlement;

import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.Transactions;
import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.Changes;
import dev.fairmatch.settlement.store.SettlementStore;
import dev.fairmatch.settlement.store.StoreReader;
import java.util.function.BiFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes transactions serial with as little waiting as their {@link Access} allows.
 *
 * <ul>
 *   <li>Recording locks its sellers, so it waits only for other writers to those sellers.
 *   <li>An amendment locks its payout and its seller, and keeps ticks out.
 *   <li>A tick keeps ticks and amendments out, and reads one snapshot. What is recorded meanwhile counts as later.
 * </ul>
 *
 * <p>Of two who record one key for different sellers, one fails on that key and runs again.
 */
public final class PostgresStore implements SettlementStore {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresStore.class);

    /** Ticks find their rows by index. Statistics lag behind a bulk load, and must not talk them into a scan. */
    private static final String BY_INDEX = """
            SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL enable_sort = off;
            SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; SET LOCAL jit = off;
            """;

    private final Transactions transactions;

    public PostgresStore(Transactions transactions) {
        this.transactions = transactions;
    }

    @Override
    public <T> T transact(Access access, BiFunction<StoreReader, Changes, T> work) {
        T answer = transactions.run(isolation(access), sql -> {
            if (access == Access.TICK) {
                sql.execute(BY_INDEX + "LOCK TABLE $schema.tick_lock IN EXCLUSIVE MODE");
            }
            Reading reading = new Reading(sql, access);
            Changes changes = new Changes();
            T result = work.apply(reading, changes);
            reading.write(changes);
            return result;
        });
        if (access == Access.TICK) {
            pruneDueCounts();
        }
        return answer;
    }

    /** Apart from the tick, so that recording never waits for one. The tick has happened, whatever becomes of this. */
    private void pruneDueCounts() {
        try {
            transactions.write(QueueRows::pruneDueCounts);
        } catch (DatabaseException e) {
            LOG.debug("Old counts of due items are left for the next tick to delete", e);
        }
    }

    private static Isolation isolation(Access access) {
        return switch (access) {
            case READ -> Isolation.READ_ONLY_SNAPSHOT;
            case RECORD, AMEND -> Isolation.LATEST_BY_INDEX;
            case TICK -> Isolation.SNAPSHOT;
        };
    }
}
