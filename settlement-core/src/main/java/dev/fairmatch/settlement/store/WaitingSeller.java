package dev.fairmatch.settlement.store;

import java.time.LocalDate;

/**
 * A seller's entries that are due and unsettled.
 *
 * @param lowestId orders newcomers, so it may be anything for a seller who has a turn
 * @param since the earliest due date among them
 */
public record WaitingSeller(SellerRecord seller, int items, long lowestId, LocalDate since) {}
