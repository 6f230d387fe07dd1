package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import java.time.LocalDate;

/**
 * Names a tick.
 *
 * @param number tells apart the ticks of one date; 0 or more
 */
public record TickId(LocalDate date, int number) {
    public TickId {
        Require.date(date, "date");
        Require.between(0, Integer.MAX_VALUE, number, "number");
    }

    @Override
    public String toString() {
        return date + "#" + number;
    }
}
