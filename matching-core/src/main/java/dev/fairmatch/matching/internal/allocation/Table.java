package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.internal.search.Search;
import dev.fairmatch.matching.internal.snapshot.OceanPoints;
import dev.fairmatch.matching.internal.snapshot.Snapshot;

/**
 * What every round of an allocation works from.
 *
 * @param shortlists each member's top candidates; one shorter than {@code depth} holds all that they have
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Table(
        Snapshot snapshot,
        OceanPoints ocean,
        Search search,
        Workers workers,
        int[][] shortlists,
        int depth,
        Ledger ledger) {
    int size() {
        return snapshot.size();
    }
}
