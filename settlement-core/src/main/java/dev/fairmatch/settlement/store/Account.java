package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Statement;
import java.util.Currency;

/**
 * A seller's totals in one currency, in minor units. They mean what a {@link Statement}'s do.
 *
 * @param settledDebits the part of {@link Intake#debits} that has been settled
 */
public record Account(
        Currency currency,
        Intake intake,
        boolean isOpened,
        long opening,
        long settledItems,
        long settledDebits,
        long sales,
        long refunds,
        long fees,
        long adjustments,
        long payouts) {

    /**
     * All that has been recorded, whether settled or not.
     *
     * @param debits what the refunds and negative adjustments take
     * @param turnover the sizes of the opening balance and of every amount and fee, added up. No other total can pass it,
     *     so overflow is refused when an item is recorded and can never stop a tick.
     */
    public record Intake(long items, long debits, long turnover) {}

    static Account empty(Currency currency) {
        return new Account(currency, new Intake(0, 0, 0), false, 0, 0, 0, 0, 0, 0, 0, 0);
    }

    static long net(ItemKind kind, long amount, long fee) {
        return (kind == ItemKind.REFUND ? -amount : amount) - fee;
    }

    public long balance() {
        return opening + sales - refunds - fees + adjustments - payouts;
    }

    /** What the debits that are recorded but not settled will take. */
    public long reserved() {
        return intake.debits - settledDebits;
    }

    public Money money(long minorUnits) {
        return new Money(minorUnits, currency);
    }

    /** Throws {@link ArithmeticException} on overflow. */
    public Account opened(long amount) {
        long turnover = Math.addExact(intake.turnover, Math.absExact(amount));
        return with(new Intake(intake.items, intake.debits, turnover), true, amount, payouts);
    }

    /** Throws {@link ArithmeticException} on overflow. */
    public Account recorded(ItemKind kind, long amount, long fee) {
        long turnover = Math.addExact(intake.turnover, Math.addExact(Math.absExact(amount), Math.absExact(fee)));
        long debits = intake.debits - Math.min(0, net(kind, amount, fee));
        return with(new Intake(intake.items + 1, debits, turnover), isOpened, opening, payouts);
    }

    public Account settled(Entry entry) {
        return new Account(
                currency,
                intake,
                isOpened,
                opening,
                settledItems + 1,
                settledDebits - Math.min(0, entry.net()),
                sales + (entry.kind() == ItemKind.SALE ? entry.amount() : 0),
                refunds + (entry.kind() == ItemKind.REFUND ? entry.amount() : 0),
                fees + entry.fee(),
                adjustments + (entry.kind() == ItemKind.ADJUSTMENT ? entry.amount() : 0),
                payouts);
    }

    /** A negative amount takes back a payout that failed. */
    public Account paidOut(long amount) {
        return with(intake, isOpened, opening, payouts + amount);
    }

    private Account with(Intake intake, boolean isOpened, long opening, long payouts) {
        return new Account(
                currency,
                intake,
                isOpened,
                opening,
                settledItems,
                settledDebits,
                sales,
                refunds,
                fees,
                adjustments,
                payouts);
    }
}
