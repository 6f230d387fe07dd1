package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.Money;
import java.time.temporal.ChronoUnit;

/** What a change of policy does to one of the largest sellers. */
public record PolicyCost(LargeSeller before, LargeSeller after) {
    /** Negative if they finish sooner. */
    public long daysLater() {
        return ChronoUnit.DAYS.between(before.finished(), after.finished());
    }

    /** How much less is settled for them per day. */
    public Money lessPerDay() {
        return before.settledPerDay().minus(after.settledPerDay());
    }

    /** How much more of their money is kept waiting on an average day. */
    public Money moreWaiting() {
        return after.waitingPerDay().minus(before.waitingPerDay());
    }
}
