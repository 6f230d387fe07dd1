package dev.fairmatch.settlement;

/**
 * A seller's settled money in one currency, since the beginning. Always {@code opening + sales - refunds - fees +
 * adjustments = payouts + balance}.
 *
 * @param payouts all but those that failed
 * @param reserved what the recorded but unsettled refunds and negative adjustments will take
 * @param payable what a tick would pay out of the balance as it stands
 * @param withholding why that is not the whole balance
 */
public record Statement(
        Money opening,
        Money sales,
        Money refunds,
        Money fees,
        Money adjustments,
        Money payouts,
        Money balance,
        Money reserved,
        Money payable,
        Withholding withholding) {}
