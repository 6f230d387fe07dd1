package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.Money;
import java.time.LocalDate;

/**
 * How one of the largest sellers fared in one currency. Amounts are net of refunds and fees.
 *
 * @param finished the date on which their last item was settled
 * @param settledPerDay their total, over the days from their first item's date to {@code finished}
 * @param waitingPerDay how much of their money was due but unsettled at the end of a day, averaged over the
 * days of the replay
 */
public record LargeSeller(String sellerId, long items, LocalDate finished, Money settledPerDay, Money waitingPerDay) {}
