package dev.fairmatch.settlement;

import java.util.List;
import java.util.Optional;

/**
 * What a tick did.
 *
 * @param capacity the most items that it could settle
 * @param used how many it settled
 * @param itemsLeft how many due items still wait
 * @param passedOver how many waiting sellers got nothing
 * @param oldestWait the longest wait of any seller
 * @param oldestPassedOver the longest wait of a seller who got nothing; if it keeps growing, someone is starving
 * @param lines by seller id as text, then by currency code
 */
public record TickReport(
        TickId id,
        int capacity,
        int used,
        long itemsLeft,
        int served,
        int passedOver,
        Optional<Wait> oldestWait,
        Optional<Wait> oldestPassedOver,
        List<TickLine> lines) {
    public TickReport {
        lines = List.copyOf(lines);
    }

    /** The capacity that went unused. It was wasted only if {@link #itemsLeft} is above zero. */
    public int idle() {
        return capacity - used;
    }
}
