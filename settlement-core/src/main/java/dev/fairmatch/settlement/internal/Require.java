package dev.fairmatch.settlement.internal;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Argument checks whose messages name the field and the value. */
public final class Require {
    private static final int MAX_TEXT_LENGTH = 256;
    private static final int MAX_PERCENT_DECIMALS = 6;

    private Require() {}

    public static <T> T present(@Nullable T value, String field) {
        if (value == null) {
            throw new NullPointerException(field + " must not be null");
        }
        return value;
    }

    public static int between(int low, int high, int value, String field) {
        if (value < low || value > high) {
            throw new IllegalArgumentException(field + " must be from " + low + " to " + high + ", was " + value);
        }
        return value;
    }

    /** Text that any store can keep exactly, and that has only one form in UTF-8. */
    public static void text(String value, String field) {
        if (present(value, field).isBlank() || value.length() > MAX_TEXT_LENGTH) {
            throw new IllegalArgumentException(
                    field + " must not be blank, or longer than " + MAX_TEXT_LENGTH + " characters");
        }
        for (int i = 0; i < value.length(); i += Character.charCount(value.codePointAt(i))) {
            int character = value.codePointAt(i);
            if (character == 0 || (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE)) {
                throw new IllegalArgumentException(field + " must not hold a NUL or half of a surrogate pair");
            }
        }
    }

    public static void date(LocalDate date, String field) {
        between(1, 9999, present(date, field).getYear(), "the year");
    }

    public static void weight(double weight) {
        if (!(weight >= 1e-6 && weight <= 1e6)) {
            throw new IllegalArgumentException("a weight must be from 0.000001 to 1000000, was " + weight);
        }
    }

    public static BigDecimal percent(BigDecimal percent) {
        BigDecimal exact = present(percent, "percent").stripTrailingZeros();
        if (exact.signum() < 0
                || exact.compareTo(BigDecimal.valueOf(100)) > 0
                || exact.scale() > MAX_PERCENT_DECIMALS) {
            throw new IllegalArgumentException(
                    "a fee must be from 0 to 100 percent, with at most six decimals, was " + percent);
        }
        return exact;
    }
}
