package dev.fairmatch.cli.files;

import java.util.regex.Pattern;

/** A column that a file has. */
public record Column(String name, int index) {
    private static final Pattern PUNCTUATION = Pattern.compile("[\\s\\h_-]");

    /** What two names share if they mean one column: {@code Min Age} is {@code min_age}. */
    public static String key(String name) {
        return PUNCTUATION.matcher(Row.word(name)).replaceAll("");
    }
}
