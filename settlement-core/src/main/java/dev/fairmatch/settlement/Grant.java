package dev.fairmatch.settlement;

/**
 * A policy's decision for one seller.
 *
 * @param items how many of their items to settle, from 0 to their backlog
 * @param fraction any finite number, which comes back as {@link Backlog#fraction} while they still wait
 */
public record Grant(String sellerId, int items, double fraction) {
    /** A grant that carries nothing over. */
    public Grant(String sellerId, int items) {
        this(sellerId, items, 0);
    }
}
