package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.Assessment;
import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.store.StoredItem;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Content that has not been assessed yet, and when its source wants it gone. */
record Found(Content content, Instant expiresAt) {
    static Found of(Content content, Instant now, Duration retention) {
        return new Found(Require.present(content, "content"), now.plus(Checks.lifetime(retention, "retention")));
    }

    StoredItem assessed(Assessment assessment, List<String> queries) {
        return new StoredItem(content.id(), content.title(), content.link(), assessment, queries, expiresAt);
    }
}
