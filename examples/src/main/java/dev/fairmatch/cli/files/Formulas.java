package dev.fairmatch.cli.files;

import java.util.regex.Pattern;

/** Keeps text from becoming a formula in a spreadsheet, by a leading apostrophe that reading takes off again. */
final class Formulas {
    private static final String STARTS = "=+-@\t\r";
    private static final Pattern NUMBER = Pattern.compile("[+-]\\d+(\\.\\d+)?");

    private Formulas() {}

    static String guard(String text) {
        return needsGuard(text) ? "'" + text : text;
    }

    static String unguard(String text) {
        return text.startsWith("'") && needsGuard(text) ? text.substring(1) : text;
    }

    /** Text that only looks guarded is guarded too, so that {@link #unguard} can undo every case. */
    private static boolean needsGuard(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == '\'') {
            start++;
        }
        return start < text.length()
                && STARTS.indexOf(text.charAt(start)) >= 0
                && !NUMBER.matcher(text.substring(start)).matches();
    }
}
