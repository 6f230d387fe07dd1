package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.internal.Require;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Argument checks that only this part needs. */
public final class Checks {
    public static final int MAX_TITLE_LENGTH = 1000;
    public static final int MAX_LINK_LENGTH = 4000;

    private Checks() {}

    public static double between(int low, int high, double value, String field) {
        if (!(value >= low && value <= high)) {
            throw new IllegalArgumentException(field + " must be from " + low + " to " + high + ", was " + value);
        }
        return value;
    }

    public static String storable(String text, int maxLength, String field) {
        if (Require.present(text, field).length() > maxLength) {
            throw new IllegalArgumentException(
                    field + " must have at most " + maxLength + " characters, had " + text.length());
        }
        return Require.wellFormed(text, field);
    }

    /** Cut to a century, so that "for ever" can be added to an instant and stored. */
    public static Duration lifetime(Duration lifetime, String field) {
        if (Require.present(lifetime, field).isNegative()) {
            throw new IllegalArgumentException(field + " must not be negative, was " + lifetime);
        }
        return Collections.min(List.of(lifetime, Duration.ofDays(36_500)));
    }
}
