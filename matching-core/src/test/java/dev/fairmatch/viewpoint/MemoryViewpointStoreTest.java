package dev.fairmatch.viewpoint;

import dev.fairmatch.viewpoint.store.ViewpointStore;

class MemoryViewpointStoreTest extends ViewpointStoreContract {
    @Override
    protected ViewpointStore emptyStore() {
        return ViewpointStore.inMemory();
    }
}
