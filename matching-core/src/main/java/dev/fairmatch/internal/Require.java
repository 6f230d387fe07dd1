package dev.fairmatch.internal;

import org.jspecify.annotations.Nullable;

/** Argument checks whose messages name the field and the value. */
public final class Require {
    private static final int MAX_TEXT_LENGTH = 256;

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

    /** Text that any store can keep exactly. */
    public static String storableText(String value, String field) {
        return wellFormed(text(value, field), field);
    }

    /** The same at any length. */
    public static String wellFormed(String value, String field) {
        if (value.codePoints().anyMatch(code -> code == 0 || Character.getType(code) == Character.SURROGATE)) {
            throw new IllegalArgumentException(field + " must not hold a NUL or half of a surrogate pair");
        }
        return value;
    }

    public static String text(String value, String field) {
        if (present(value, field).isBlank()) {
            throw new IllegalArgumentException(field + " must not be blank");
        }
        if (value.length() > MAX_TEXT_LENGTH) {
            throw new IllegalArgumentException(
                    field + " must have at most " + MAX_TEXT_LENGTH + " characters, had " + value.length());
        }
        return value;
    }
}
