package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;

/**
 * How much one tick may settle: {@code maxPages} pages of {@code chunkSize} items. There are at most 1,000,000 pages and
 * 1,000,000,000 items.
 */
public record Capacity(int maxPages, int chunkSize) {
    public Capacity {
        Require.between(1, 1_000_000, maxPages, "the number of pages");
        Require.between(1, 1_000_000_000 / maxPages, chunkSize, "the chunk size");
    }

    public int items() {
        return maxPages * chunkSize;
    }
}
