package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Payout;
import dev.fairmatch.settlement.PayoutStatus;
import dev.fairmatch.settlement.StatementLine;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickReport;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The state as a transaction found it. Maps lack the keys that the store doesn't know. Valid only in that transaction. */
public interface StoreReader {
    /** Recorded items, settled or not, exactly as they were given. */
    Map<Item.Id, Item> items(Collection<Item.Id> ids);

    Map<OrderTotals.Key, OrderTotals> orders(Set<OrderTotals.Key> keys);

    Map<String, SellerRecord> sellers(Set<String> ids);

    /** Those with {@link SellerRecord#needsReview}, in any order. */
    List<SellerRecord> sellersToReview();

    /** The sellers who have unsettled entries due on or before a date, in any order. */
    List<WaitingSeller> waiting(LocalDate date);

    /** Of the unsettled entries due by a date, how many of the {@code count} with the lowest ids each seller has. */
    Map<String, Integer> oldest(LocalDate date, int count);

    /** For each grant in turn, that many of the seller's unsettled entries due by a date, lowest id first. */
    List<Entry> firstDue(LocalDate date, List<Grant> grants);

    Optional<TickReport> tick(TickId id);

    /** A seller's lines in the ticks dated {@code from} to {@code to}, inclusive, in the order of their making. */
    List<StatementLine> linesOf(String sellerId, LocalDate from, LocalDate to);

    Optional<Payout> payout(String key);

    /** A payout that {@linkplain PayoutStatus#awaitsDispatch awaits dispatch}, with the earliest {@code notBefore} up to now. */
    Optional<Payout> nextToDispatch(Instant now);

    /** In the order in which they were first written. */
    List<Payout> payoutsOf(String sellerId);

    /** By key. */
    List<Payout> payoutsIn(PayoutStatus status);
}
