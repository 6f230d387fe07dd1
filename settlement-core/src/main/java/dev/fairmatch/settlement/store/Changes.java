package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.Payout;
import dev.fairmatch.settlement.TickReport;
import java.util.ArrayList;
import java.util.List;

/**
 * What a transaction wants written. It adds to these lists, and names no row twice.
 *
 * @param postings new items, which become entries with ids that rise in this order
 * @param settled entries that are no longer to wait, as {@link StoreReader#firstDue} gave them
 * @param orders to be inserted or replaced, like {@code sellers} and {@code payouts}
 * @param ticks new ticks
 */
public record Changes(
        List<Posting> postings,
        List<Entry> settled,
        List<OrderTotals> orders,
        List<SellerRecord> sellers,
        List<Payout> payouts,
        List<TickReport> ticks) {
    /** No changes yet. */
    public Changes() {
        this(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
    }
}
