package dev.fairmatch.settlement.store;

import java.time.LocalDate;

/**
 * A seller's entries that are due and unsettled.
 *
 * @param since the earliest due date among them
 */
public record WaitingSeller(SellerRecord seller, int items, long lowestId, LocalDate since) {}
