package dev.fairmatch.cli.files;

import java.math.BigDecimal;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers with a decimal point or a decimal comma, and with or without marks between thousands.
 *
 * @param mark what the user said marks decimals
 * @param pointMayGroup whether the file seems to come from a place where a point marks thousands
 */
record Numbers(Spelling.@Nullable DecimalMark mark, boolean pointMayGroup) {
    private static final int LONG_DIGITS = 18;

    /** In threes, or as India does. */
    private static final Pattern GROUPED = Pattern.compile(
            "[+-]?[1-9]\\d{0,2}([,. '’])(?:(?<=,)(\\d\\d,)++)?\\d{3}((?:\\1\\d{3})*+(?:(?!\\1)[,.]\\d+)?)");

    private static final Pattern ACCOUNTANTS_NEGATIVE = Pattern.compile("\\(\\d[^()-]*\\)|\\d[^()-]*-");
    private static final Pattern WITH_UNIT =
            Pattern.compile("([-+(]?)(?<before>[^-+()\\d]*)([-+(]?\\d(?:.*\\d)?[-)]?)(?<after>[^-+()\\d]*)(\\)?)");

    /**
     * Reads a number, or throws {@link IllegalArgumentException} with the cause.
     *
     * @param isUnit whether a word or sign may stand before or after the number
     */
    BigDecimal parse(String text, Thousands thousands, Predicate<String> isUnit) {
        BigDecimal simple = simple(text);
        if (simple != null
                && (thousands == Thousands.NEVER
                        || simple.scale() == 0
                        || ((simple.scale() != 3 || simple.precision() <= 3) && mark != Spelling.DecimalMark.COMMA))) {
            return simple;
        }
        String bare = withoutUnit(Typing.plain(text), isUnit);
        return !bare.isEmpty()
                        && !endsAreDigits(bare)
                        && ACCOUNTANTS_NEGATIVE.matcher(bare).matches()
                ? withMarks(bare.replaceAll("[()-]", ""), thousands).negate()
                : withMarks(bare, thousands);
    }

    /** Nearly every number is a few digits with at most a minus and a point, and needs no pattern. Null for any other. */
    private static @Nullable BigDecimal simple(String text) {
        if (text.isEmpty() || text.length() > LONG_DIGITS) {
            return null;
        }
        long digits = 0;
        int point = -1;
        int first = text.length() > 1 && text.charAt(0) == '-' ? 1 : 0;
        for (int i = first; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character >= '0' && character <= '9') {
                digits = 10 * digits + (character - '0');
            } else if (character == '.' && point < 0 && i > first && i < text.length() - 1) {
                point = i;
            } else {
                return null;
            }
        }
        return BigDecimal.valueOf(first == 0 ? digits : -digits, point < 0 ? 0 : text.length() - 1 - point);
    }

    private static boolean endsAreDigits(String text) {
        return Character.isDigit(text.charAt(0)) && Character.isDigit(text.charAt(text.length() - 1));
    }

    private static String withoutUnit(String text, Predicate<String> isUnit) {
        if (text.isEmpty() || endsAreDigits(text)) {
            return text;
        }
        Matcher parts = WITH_UNIT.matcher(text);
        if (!parts.matches()
                || parts.group("before").isBlank() == parts.group("after").isBlank()) {
            return text;
        }
        String unit = (parts.group("before") + parts.group("after")).strip();
        return isUnit.test(unit) ? parts.replaceFirst("$1$3$5") : text;
    }

    private BigDecimal withMarks(String text, Thousands thousands) {
        String ungrouped = text;
        if (thousands != Thousands.NEVER) {
            Matcher grouped = GROUPED.matcher(text);
            if (grouped.matches()
                    && (grouped.group(2) != null
                            || !grouped.group(3).isEmpty()
                            || marksThousands(grouped.group(1), thousands))) {
                ungrouped = text.replace(grouped.group(1), "");
            }
        }
        BigDecimal number;
        try {
            number = new BigDecimal(ungrouped.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("not a number", e);
        }
        if (thousands != Thousands.NEVER) {
            requireClearMark(ungrouped, thousands == Thousands.BY_EITHER && ungrouped.equals(text));
        }
        return number;
    }

    /** Checks the mark that is left once those between thousands are gone. */
    private void requireClearMark(String text, boolean commaMayGroup) {
        if (mark != null && text.indexOf(mark == Spelling.DecimalMark.POINT ? ',' : '.') >= 0) {
            throw new IllegalArgumentException("its marks do not fit --decimal " + Row.word(mark.name()));
        }
        int comma = text.indexOf(',');
        if (mark == null && commaMayGroup && comma >= 0 && text.length() - comma > 3) {
            throw ambiguous("comma");
        }
    }

    /** For a number's only mark, which three digits follow. */
    private boolean marksThousands(String separator, Thousands thousands) {
        boolean isPoint = separator.equals(".");
        if (!isPoint && !separator.equals(",")) {
            return true;
        }
        if (mark != null) {
            return isPoint == (mark == Spelling.DecimalMark.COMMA);
        }
        if (isPoint && thousands == Thousands.BY_COMMA && !pointMayGroup) {
            return false;
        }
        throw ambiguous(isPoint ? "point" : "comma");
    }

    private static IllegalArgumentException ambiguous(String mark) {
        return new Ambiguity(
                "the " + mark
                        + " could mark decimals or thousands; say which marks decimals, with --decimal point or --decimal comma");
    }
}
