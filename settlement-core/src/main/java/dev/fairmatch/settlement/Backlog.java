package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import java.time.LocalDate;

/**
 * What one seller has waiting when a tick starts.
 *
 * @param items how many are due; at least one
 * @param since when the earliest of them fell due
 * @param fraction what the policy last carried over for this seller; 0 when they begin to wait
 */
public record Backlog(String sellerId, int items, LocalDate since, double weight, double fraction) {
    public Backlog {
        Require.present(sellerId, "sellerId");
        Require.between(1, Integer.MAX_VALUE, items, "items");
        Require.weight(weight);
    }
}
