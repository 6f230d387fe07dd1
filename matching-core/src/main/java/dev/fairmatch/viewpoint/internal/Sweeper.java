package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** Has the store delete what has expired, at most once a minute, so that a host who schedules nothing still keeps to the terms. */
public final class Sweeper {
    private final ViewpointStore store;
    private final AtomicReference<Instant> due = new AtomicReference<>(Instant.MIN);

    public Sweeper(ViewpointStore store) {
        this.store = store;
    }

    void sweepIfDue(Instant now) {
        Instant seen = Objects.requireNonNull(due.get());
        if (!now.isBefore(seen) && due.compareAndSet(seen, now.plusSeconds(60))) {
            store.purge(now);
        }
    }
}
