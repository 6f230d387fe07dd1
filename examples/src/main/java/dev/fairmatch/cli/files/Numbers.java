package dev.fairmatch.cli.files;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers with a decimal point or a decimal comma, and with or without marks between thousands. */
final class Numbers {
    private static final Pattern GROUPED =
            Pattern.compile("[+-]?[1-9]\\d{0,2}([,.\\h'’])\\d{3}((?:\\1\\d{3})*+(?:(?!\\1)[,.]\\d+)?)");

    private static final Pattern ACCOUNTANTS_NEGATIVE = Pattern.compile("\\(\\d[^()−-]*\\)|−\\d[^()−-]*|\\d[^()−-]*-");

    private Numbers() {}

    /** Reads a number, or throws {@link IllegalArgumentException} with the cause. */
    static BigDecimal parse(String text, Spelling.@Nullable DecimalMark mark, Thousands thousands) {
        boolean usual = Character.isDigit(text.charAt(0)) && !text.endsWith("-");
        if (!usual && ACCOUNTANTS_NEGATIVE.matcher(text).matches()) {
            return parse(text.replaceAll("[()−-]", ""), mark, thousands).negate();
        }
        String plain = text;
        if (thousands != Thousands.NEVER) {
            Matcher grouped = GROUPED.matcher(text);
            if (grouped.matches()
                    && marksThousands(grouped.group(1), !grouped.group(2).isEmpty(), mark, thousands)) {
                plain = text.replace(grouped.group(1), "");
            }
            requireClearMark(plain, mark, thousands);
        }
        try {
            return new BigDecimal(plain.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("not a number", e);
        }
    }

    /** Checks the mark that is left once those between thousands are gone. */
    private static void requireClearMark(String text, Spelling.@Nullable DecimalMark mark, Thousands thousands) {
        if (mark != null && text.indexOf(mark == Spelling.DecimalMark.POINT ? ',' : '.') >= 0) {
            throw new IllegalArgumentException("its marks do not fit --decimal " + Row.word(mark.name()));
        }
        int comma = text.indexOf(',');
        if (mark == null && thousands == Thousands.BY_EITHER && comma >= 0 && text.length() - comma > 3) {
            throw ambiguous("comma");
        }
    }

    private static IllegalArgumentException ambiguous(String mark) {
        return new Ambiguity(
                "the " + mark
                        + " could mark decimals or thousands; say which marks decimals, with --decimal point or --decimal comma");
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
        throw ambiguous(isPoint ? "point" : "comma");
    }
}
