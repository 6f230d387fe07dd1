package dev.fairmatch.cli.files;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers with a decimal point or a decimal comma. */
final class Numbers {
    private static final Pattern THOUSANDS_BY_COMMA = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})++(\\.\\d*)?");
    private static final Pattern THOUSANDS_BY_POINT = Pattern.compile("[+-]?[1-9]\\d{0,2}(\\.\\d{3})++(,\\d*)?");

    private Numbers() {}

    /**
     * Reads a number, or throws {@link IllegalArgumentException} with the cause.
     *
     * @param mayBeThousands false where the column's range rules out reading {@code 1,234} as a thousand and more
     */
    static BigDecimal parse(String text, Spelling.@Nullable DecimalMark mark, boolean mayBeThousands) {
        String plain = text;
        if (mayBeThousands
                && mark == Spelling.DecimalMark.COMMA
                && THOUSANDS_BY_POINT.matcher(text).matches()) {
            plain = text.replace(".", "");
        } else if (mayBeThousands
                && mark != Spelling.DecimalMark.COMMA
                && text.indexOf(',') >= 0
                && THOUSANDS_BY_COMMA.matcher(text).matches()) {
            if (mark == null) {
                throw new IllegalArgumentException(
                        "the comma could mark decimals or thousands; give --decimal comma or --decimal point");
            }
            plain = text.replace(",", "");
        }
        try {
            return new BigDecimal(plain.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("not a number", e);
        }
    }
}
