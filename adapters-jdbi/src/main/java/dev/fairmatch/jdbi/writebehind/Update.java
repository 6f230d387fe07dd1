package dev.fairmatch.jdbi.writebehind;

import java.util.concurrent.CompletableFuture;

/** One call to put or delete, until it is settled. */
final class Update<K, V> {
    final Change<K, V> change;
    final CompletableFuture<Saved> saved = new CompletableFuture<>();

    /** The highest version that was waiting for its key when it came, or its own. */
    final long highestBefore;

    Update(Change<K, V> change, long highestBefore) {
        this.change = change;
        this.highestBefore = highestBefore;
    }
}
