package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import java.util.Locale;

/**
 * A gender, by any name that the host uses. Letter case and surrounding spaces don't count; {@code m}, {@code man} and
 * {@code men} mean {@link #MALE}, and {@code f}, {@code woman} and {@code women} mean {@link #FEMALE}.
 *
 * @param name the name in lower case; never {@code any}, and without a {@code |}, as {@link Seeks} needs both
 */
public record Gender(String name) implements Comparable<Gender> {
    public static final Gender MALE = new Gender("male");
    public static final Gender FEMALE = new Gender("female");

    public Gender {
        name = Require.text(name, "gender").strip().toLowerCase(Locale.ROOT);
        name = switch (name) {
            case "m", "man", "men" -> "male";
            case "f", "woman", "women" -> "female";
            default -> name;
        };
        if (name.equals("any") || name.contains("|")) {
            throw new IllegalArgumentException("gender must name one gender, was '" + name + "'");
        }
    }

    @Override
    public int compareTo(Gender other) {
        return name.compareTo(other.name);
    }

    @Override
    public String toString() {
        return name;
    }
}
