package dev.fairmatch.cli.files;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers with a decimal point or a decimal comma, and with or without marks between thousands. */
final class Numbers {
    private static final Pattern GROUPED =
            Pattern.compile("[+-]?[1-9]\\d{0,2}([,.\\h'’])\\d{3}((?:\\1\\d{3})*+(?:(?!\\1)[,.]\\d+)?)");

    private Numbers() {}

    /** Reads a number, or throws {@link IllegalArgumentException} with the cause. */
    static BigDecimal parse(String text, Spelling.@Nullable DecimalMark mark, Thousands thousands) {
        String plain = text;
        if (thousands != Thousands.NEVER) {
            Matcher grouped = GROUPED.matcher(text);
            if (grouped.matches()
                    && marksThousands(grouped.group(1), !grouped.group(2).isEmpty(), mark, thousands)) {
                plain = text.replace(grouped.group(1), "");
            }
        }
        try {
            return new BigDecimal(plain.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("not a number", e);
        }
    }

    private static boolean marksThousands(
            String separator, boolean moreFollows, Spelling.@Nullable DecimalMark mark, Thousands thousands) {
        boolean isPoint = separator.equals(".");
        if (moreFollows || !(isPoint || separator.equals(","))) {
            return true;
        }
        if (mark != null) {
            return isPoint == (mark == Spelling.DecimalMark.COMMA);
        }
        if (isPoint && thousands == Thousands.BY_COMMA) {
            return false;
        }
        throw new IllegalArgumentException(
                "the " + (isPoint ? "point" : "comma")
                        + " could mark decimals or thousands; say which marks decimals, with --decimal point or --decimal comma");
    }
}
