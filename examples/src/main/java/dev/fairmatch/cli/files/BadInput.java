package dev.fairmatch.cli.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A fault in what the user supplied. Its message is all that they are shown. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int SHOWN_CHARACTERS = 60;
    private static final int SHOWN_WORDS = 30;

    private final boolean needsOption;

    public BadInput(String message) {
        this(message, false);
    }

    BadInput(String message, boolean needsOption) {
        super(message, null, false, false);
        this.needsOption = needsOption;
    }

    /** Whether the input may be sound, and only an option is missing. */
    public boolean needsOption() {
        return needsOption;
    }

    /** Describes a file that could not be opened. */
    public static BadInput of(Path file, IOException e) {
        String cause;
        if (e instanceof NoSuchFileException) {
            cause = "no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            cause = "permission denied";
        } else {
            cause = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        }
        return new BadInput(file + ": " + cause);
    }

    /** The first few of a user's words, each in quotes. */
    public static String quote(List<String> words) {
        return words.stream().limit(SHOWN_WORDS).map(BadInput::quote).collect(Collectors.joining(", "))
                + (words.size() > SHOWN_WORDS ? " and " + (words.size() - SHOWN_WORDS) + " more" : "");
    }

    /** A user's text in quotes, cut short if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text) + "'";
    }
}
