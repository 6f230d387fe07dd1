package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.ItemKind;
import java.time.LocalDate;
import java.util.Currency;

/** A stored item, as far as settling it goes. Amounts are in minor units, and a returned fee is negative. */
public record Entry(long id, String sellerId, ItemKind kind, Currency currency, long amount, long fee, LocalDate due) {
    /** What it does to the balance. */
    public long net() {
        return Account.net(kind, amount, fee);
    }
}
