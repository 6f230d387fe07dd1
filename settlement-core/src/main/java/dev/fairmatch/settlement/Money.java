package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Currency;
import java.util.Locale;

/**
 * An exact amount of one currency.
 *
 * @param minorUnits cents, or whatever ISO 4217 makes the smallest unit; whole units where it names none
 */
public record Money(long minorUnits, Currency currency) {
    private static final int LONG_DIGITS = 19;

    public Money {
        Require.present(currency, "currency");
    }

    /** Reads an amount in major units, such as {@code of("12.50", "USD")}. */
    public static Money of(String majorUnits, String currencyCode) {
        try {
            return of(new BigDecimal(majorUnits), currency(currencyCode));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("'" + majorUnits + "' is not a number such as 1234.50", e);
        }
    }

    /**
     * Converts from major units, and never rounds.
     *
     * @throws IllegalArgumentException if the amount has more decimals than the currency, or does not fit in a long
     */
    public static Money of(BigDecimal majorUnits, Currency currency) {
        BigDecimal exact = majorUnits.stripTrailingZeros();
        if (exact.scale() > decimals(currency)) {
            throw new IllegalArgumentException(
                    currency + " has " + decimals(currency) + " decimals, and " + majorUnits + " has more");
        }
        // Counting digits first spares us writing out a number like 1E+999999999.
        if ((long) exact.precision() - exact.scale() <= LONG_DIGITS) {
            BigInteger minorUnits = exact.movePointRight(decimals(currency)).toBigInteger();
            if (minorUnits.bitLength() < Long.SIZE) {
                return new Money(minorUnits.longValue(), currency);
            }
        }
        throw new IllegalArgumentException(
                majorUnits + " " + currency + " is too large: minor units must fit in 64 bits");
    }

    /** Looks up an ISO 4217 code, in any letter case. */
    public static Currency currency(String code) {
        try {
            return Currency.getInstance(code.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("'" + code + "' is not an ISO 4217 currency code, such as USD", e);
        }
    }

    /** The amount in major units, with exactly the currency's decimals. */
    public BigDecimal majorUnits() {
        return BigDecimal.valueOf(minorUnits, decimals(currency));
    }

    /** Throws {@link IllegalArgumentException} for another currency, and {@link ArithmeticException} on overflow. */
    public Money plus(Money other) {
        return new Money(Math.addExact(minorUnits, inSameCurrency(other)), currency);
    }

    /** Fails as {@link #plus} does. */
    public Money minus(Money other) {
        return new Money(Math.subtractExact(minorUnits, inSameCurrency(other)), currency);
    }

    @Override
    public String toString() {
        return majorUnits().toPlainString() + " " + currency;
    }

    long inSameCurrency(Money other) {
        if (!currency.equals(other.currency)) {
            throw new IllegalArgumentException("currencies never mix: " + this + " and " + other);
        }
        return other.minorUnits;
    }

    private static int decimals(Currency currency) {
        return Math.max(0, currency.getDefaultFractionDigits());
    }
}
