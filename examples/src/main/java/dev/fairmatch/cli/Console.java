package dev.fairmatch.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A command's surroundings.
 *
 * @param out takes results
 * @param err takes progress, summaries and errors
 * @param isTerminal whether a person is watching {@code err}
 */
public record Console(OutputStream out, PrintWriter err, boolean isTerminal, Clock clock) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}]");
    private static final Pattern ENDLESS_WORD = Pattern.compile("(?<!\\S)(\\S{150})\\S{50,}(\\S{100})");

    public static Console system() {
        // Not System.out, which would hide a full disk.
        return new Console(
                new FileOutputStream(FileDescriptor.out),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                Boolean.getBoolean("fairmatch.terminal"),
                Clock.system(ZoneId.systemDefault()));
    }

    /** Prints one line, which may quote a user's text. A word of 300 characters or more loses its middle. */
    public void tell(String line) {
        err.println(printable(ENDLESS_WORD.matcher(line).replaceAll("$1...$2")));
        err.flush();
    }

    /** Spells out whatever a terminal would act on. */
    public static String printable(String text) {
        return CONTROL.matcher(text)
                .replaceAll(found -> String.format("<U+%04X>", found.group().codePointAt(0)));
    }

    /** A constant as users type it: {@code one-way} for {@code ONE_WAY}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
