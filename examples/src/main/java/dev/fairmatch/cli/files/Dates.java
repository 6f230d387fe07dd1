package dev.fairmatch.cli.files;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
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
    private static final Pattern TIME = Pattern.compile("(?i)(?:T|,? +| at )(?:(?<before>오전|오후) )?"
            + "(?<hour>\\d{1,2}):(?<minute>[0-5]\\d)(?::(?:[0-5]\\d|60)(?:[.,]\\d+)?)?(?: ?(?<after>[AP])\\.?M\\.?)?"
            + "(?: ?(?<offset>Z|UTC|GMT|(?:UTC|GMT)?[+-]\\d\\d(?::?\\d\\d)?|(?:UTC|GMT)[+-]\\d)(?:\\[[\\w/+-]+])?)?$");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4})(?:[-/]|[.년年] ?)(\\d{1,2})(?:[-/]|[.월月] ?)(\\d{1,2})[.일日]?");
    private static final Pattern EXTRA_LETTERS = Pattern.compile("(?i)(?<=\\d)(st|nd|rd|th)\\b|(?<=\\bSep)t\\b");
    private static final Pattern DAY_COUNT = Pattern.compile("\\d{5}([.,]\\d+)?");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d{1,2})([-/.]) ?(\\d{1,2})\\2 ?(\\d{4})");
    private static final List<DateTimeFormatter> OTHER_SPELLINGS = Stream.of(
                    "uuuuMMdd",
                    "d-MMM-uuuu",
                    "d/MMM/uuuu",
                    "[EEEE[,] ][EEE[,] ]d MMM[.][,] uuuu",
                    "[EEEE[,] ][EEE[,] ]d MMMM[,] uuuu",
                    "[EEEE[,] ][EEE[,] ]MMM[.] d[,] uuuu",
                    "[EEEE[,] ][EEE[,] ]MMMM d[,] uuuu")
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
            LocalDate date = isIso(text)
                    ? LocalDate.of(
                            Integer.parseInt(text, 0, 4, 10),
                            Integer.parseInt(text, 5, 7, 10),
                            Integer.parseInt(text, 8, 10, 10))
                    : withAnyTime(Typing.plain(text), order, zone);
            if (date.getYear() < 1 || date.getYear() > 9999) {
                throw new IllegalArgumentException("the year must be from 1 to 9999");
            }
            return date;
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("no such date or time", e);
        }
    }

    /** Nearly every date is spelt so, and needs no pattern. */
    private static boolean isIso(String text) {
        boolean fits = text.length() == 10;
        for (int i = 0; fits && i < text.length(); i++) {
            char character = text.charAt(i);
            fits = (i == 4 || i == 7) ? character == '-' : (character >= '0' && character <= '9');
        }
        return fits;
    }

    private static LocalDate withAnyTime(String text, Spelling.@Nullable DateOrder order, @Nullable ZoneId zone) {
        Matcher time = TIME.matcher(text);
        if (!time.find()) {
            return date(text, order);
        }
        LocalDateTime written =
                date(text.substring(0, time.start()), order).atTime(hour(time), Integer.parseInt(time.group("minute")));
        String offset = time.group("offset");
        return zone == null || offset == null
                ? written.toLocalDate()
                : written.atZone(ZoneId.of(offset.toUpperCase(Locale.ROOT)))
                        .withZoneSameInstant(zone)
                        .toLocalDate();
    }

    private static int hour(Matcher time) {
        int hour = Integer.parseInt(time.group("hour"));
        String half = time.group("before") == null ? time.group("after") : time.group("before");
        if (half == null || hour > 12) {
            return hour;
        }
        return hour % 12 + (half.equalsIgnoreCase("P") || half.equals("오후") ? 12 : 0);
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
        if (DAY_COUNT.matcher(text).matches()) {
            // Spreadsheets count from 1900 or from 1904, and the file does not say which.
            throw new IllegalArgumentException(
                    "this looks like a spreadsheet's count of days; format the column as dates and save it again");
        }
        String bare = EXTRA_LETTERS.matcher(text).replaceAll("");
        for (DateTimeFormatter spelling : OTHER_SPELLINGS) {
            ParsePosition position = new ParsePosition(0);
            if (spelling.parseUnresolved(bare, position) != null && position.getIndex() == bare.length()) {
                return LocalDate.parse(bare, spelling);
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
