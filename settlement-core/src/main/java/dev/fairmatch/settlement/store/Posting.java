package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.Item;
import java.time.LocalDate;

/**
 * An item to be stored, with what the core decided about it.
 *
 * @param feeMinorUnits negative where a refund returns it
 */
public record Posting(Item item, long feeMinorUnits, LocalDate due) {}
