package dev.fairmatch.settlement;

import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.StoreReader;
import java.util.Objects;
import java.util.Set;

/** Reads single sellers. */
final class Sellers {
    private Sellers() {}

    static SellerRecord existing(StoreReader reader, String sellerId) {
        return Objects.requireNonNull(reader.sellers(Set.of(sellerId)).get(sellerId), sellerId);
    }

    static SellerRecord existingOrNew(StoreReader reader, String sellerId, SellerTerms startingTerms) {
        return reader.sellers(Set.of(sellerId)).getOrDefault(sellerId, SellerRecord.starting(sellerId, startingTerms));
    }
}
