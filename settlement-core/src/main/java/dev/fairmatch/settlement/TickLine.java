package dev.fairmatch.settlement;

/**
 * What a tick did to one seller's money in one currency.
 *
 * @param fees charged, less those returned
 * @param balance what the seller is owed after the payout; negative if they owe
 */
public record TickLine(
        String sellerId,
        int items,
        Money sales,
        Money refunds,
        Money adjustments,
        Money fees,
        Money payout,
        Money balance) {}
