package dev.fairmatch.cli;

import dev.fairmatch.cli.files.Destination;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A command's surroundings.
 *
 * @param out takes results
 * @param err takes progress, summaries and errors
 * @param isTerminal whether a person is watching {@code err}
 */
public record Console(OutputStream out, PrintWriter err, boolean isTerminal, Clock clock) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}]");

    /** Prints one line. It may quote a user's text, so nothing in it is left that a terminal would act on. */
    public void tell(String line) {
        err.println(CONTROL.matcher(line)
                .replaceAll(found -> String.format("<U+%04X>", found.group().codePointAt(0))));
        err.flush();
    }

    /** The file if there is one, and otherwise standard output. */
    public Destination destination(@Nullable Path file, List<Path> inputs) {
        return file == null ? Destination.of(out) : Destination.of(file, inputs);
    }

    /** A constant as users type it: {@code one-way} for {@code ONE_WAY}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
