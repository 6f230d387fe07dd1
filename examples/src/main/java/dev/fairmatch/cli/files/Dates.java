package dev.fairmatch.cli.files;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the usual spellings of a date, with or without a time of day. */
final class Dates {
    private static final Pattern TIME = Pattern.compile(
            "(?i)(?:T|,? )(\\d{1,2}):(\\d\\d)(?::\\d\\d(?:\\.\\d+)?)?(?: ?[AP]M| ?(Z|UTC|[+-]\\d\\d(?::?\\d\\d)?))?$");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4})(?:[-/]|\\. ?)(\\d{1,2})(?:[-/]|\\. ?)(\\d{1,2})\\.?");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d{1,2})([-/.]) ?(\\d{1,2})\\2 ?(\\d{4})");
    private static final List<DateTimeFormatter> OTHER_SPELLINGS = Stream.of(
                    "uuuuMMdd", "d MMM uuuu", "d MMMM uuuu", "d-MMM-uuuu", "MMM d[,] uuuu", "MMMM d[,] uuuu")
            .map(pattern -> new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT))
            .toList();

    private Dates() {}

    /**
     * Reads a date, or throws {@link IllegalArgumentException} with the cause.
     *
     * @param zone where to take the date of a time that has an offset; null to take the date as it is written
     */
    static LocalDate parse(String text, Spelling.@Nullable DateOrder order, @Nullable ZoneId zone) {
        try {
            Matcher time = TIME.matcher(text);
            if (!time.find()) {
                return date(text, order);
            }
            LocalDate date = date(text.substring(0, time.start()), order);
            if (zone == null || time.group(3) == null) {
                return date;
            }
            ZoneId written = ZoneId.of(time.group(3).toUpperCase(Locale.ROOT));
            return date.atTime(number(time, 1), number(time, 2))
                    .atZone(written)
                    .withZoneSameInstant(zone)
                    .toLocalDate();
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("no such date or time", e);
        }
    }

    private static LocalDate date(String text, Spelling.@Nullable DateOrder order) {
        Matcher yearFirst = YEAR_FIRST.matcher(text);
        if (yearFirst.matches()) {
            return LocalDate.of(number(yearFirst, 1), number(yearFirst, 2), number(yearFirst, 3));
        }
        Matcher yearLast = YEAR_LAST.matcher(text);
        if (yearLast.matches()) {
            int first = number(yearLast, 1);
            int second = number(yearLast, 3);
            boolean dayFirst =
                    order == null ? isDayFirst(first, second, yearLast.group(2)) : order == Spelling.DateOrder.DMY;
            return LocalDate.of(number(yearLast, 4), dayFirst ? second : first, dayFirst ? first : second);
        }
        for (DateTimeFormatter spelling : OTHER_SPELLINGS) {
            ParsePosition position = new ParsePosition(0);
            if (spelling.parseUnresolved(text, position) != null && position.getIndex() == text.length()) {
                return LocalDate.parse(text, spelling);
            }
        }
        throw new IllegalArgumentException("not a date with a four-digit year, such as 2027-01-02");
    }

    private static boolean isDayFirst(int first, int second, String separator) {
        if (separator.equals(".") || first > 12 || first == second) {
            return true;
        }
        if (second > 12) {
            return false;
        }
        throw new Ambiguity("the day and month could be either way round; give --date-order dmy or --date-order mdy");
    }

    private static int number(Matcher matcher, int group) {
        return Integer.parseInt(matcher.group(group));
    }
}
