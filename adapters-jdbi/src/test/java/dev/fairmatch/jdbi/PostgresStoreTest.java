package dev.fairmatch.jdbi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.settlement.SettlementStoreContract;
import dev.fairmatch.settlement.store.SettlementStore;
import org.junit.jupiter.api.AfterEach;

class PostgresStoreTest extends SettlementStoreContract {
    private final TestSchema schema = TestSchema.migrated();

    @Override
    protected SettlementStore emptyStore() {
        return schema.database.settlementStore();
    }

    @AfterEach
    void theAuditAgrees() {
        try (schema) {
            assertThat(schema.database.auditSettlement()).isEmpty();
        }
    }
}
