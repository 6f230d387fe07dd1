package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Statement;
import java.util.Currency;

/**
 * A seller's totals in one currency, in minor units. They mean what a {@link Statement}'s do.
 *
 * @param turnover the sizes of the opening balance and of every amount and fee recorded, added up. No other total can
 *     pass it, so overflow is refused when an item is recorded and can never stop a tick.
 */
public record Account(
        Currency currency,
        boolean isOpened,
        long opening,
        long sales,
        long refunds,
        long fees,
        long adjustments,
        long payouts,
        long reserved,
        long turnover) {
    static Account empty(Currency currency) {
        return new Account(currency, false, 0, 0, 0, 0, 0, 0, 0, 0);
    }

    static long net(ItemKind kind, long amount, long fee) {
        return (kind == ItemKind.REFUND ? -amount : amount) - fee;
    }

    public long balance() {
        return opening + sales - refunds - fees + adjustments - payouts;
    }

    public Money money(long minorUnits) {
        return new Money(minorUnits, currency);
    }

    /** Throws {@link ArithmeticException} on overflow. */
    public Account opened(long amount) {
        return new Account(
                currency,
                true,
                amount,
                sales,
                refunds,
                fees,
                adjustments,
                payouts,
                reserved,
                Math.addExact(turnover, Math.absExact(amount)));
    }

    /** Throws {@link ArithmeticException} on overflow. */
    public Account recorded(ItemKind kind, long amount, long fee) {
        long size = Math.addExact(Math.absExact(amount), Math.absExact(fee));
        return new Account(
                currency,
                isOpened,
                opening,
                sales,
                refunds,
                fees,
                adjustments,
                payouts,
                reserved - Math.min(0, net(kind, amount, fee)),
                Math.addExact(turnover, size));
    }

    public Account settled(Entry entry) {
        return new Account(
                currency,
                isOpened,
                opening,
                sales + (entry.kind() == ItemKind.SALE ? entry.amount() : 0),
                refunds + (entry.kind() == ItemKind.REFUND ? entry.amount() : 0),
                fees + entry.fee(),
                adjustments + (entry.kind() == ItemKind.ADJUSTMENT ? entry.amount() : 0),
                payouts,
                reserved + Math.min(0, entry.net()),
                turnover);
    }

    /** A negative amount takes back a payout that failed. */
    public Account paidOut(long amount) {
        return new Account(
                currency, isOpened, opening, sales, refunds, fees, adjustments, payouts + amount, reserved, turnover);
    }
}
