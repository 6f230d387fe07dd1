package dev.fairmatch.jdbi;

import dev.fairmatch.viewpoint.ViewpointStoreContract;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** With no index, as on a server without pgvector. */
class ScannedViewpointStoreTest extends ViewpointStoreContract {
    private final TestSchema schema = TestSchema.migrated();

    @Override
    protected ViewpointStore emptyStore() {
        return schema.database.viewpointStore();
    }

    /** The store makes an index by itself if an earlier test has installed pgvector. */
    @Override
    protected void saveAt(String judge, Instant expiry, IntStream places) {
        super.saveAt(judge, expiry, places);
        schema.column("SELECT indexname FROM pg_indexes WHERE schemaname = '$schema' AND indexdef LIKE '%USING hnsw%'")
                .forEach(index -> schema.execute("DROP INDEX $schema." + index));
    }

    @AfterEach
    void drop() {
        schema.close();
    }
}
