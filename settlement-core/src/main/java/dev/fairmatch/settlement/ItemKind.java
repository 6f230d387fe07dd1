package dev.fairmatch.settlement;

import java.util.Locale;

/** What an item does to a seller's balance. */
public enum ItemKind {
    /** Adds its amount, less the fee. */
    SALE,
    /** Takes away its amount, less the fee that comes back. */
    REFUND,
    /** Adds its amount, which may be negative. The fee rate does not apply. */
    ADJUSTMENT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
