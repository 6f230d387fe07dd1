package dev.fairmatch.cli.files;

/** What keyboards and pasting add to a value without changing its meaning. */
final class Typing {
    private static final int MAX_VALUE_CHARACTERS = 100;
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    /** Zero-width spaces, direction marks, the byte-order mark of an appended file, and the end mark of DOS. */
    private static final String INVISIBLE = "\u200B\u2060\u200E\u200F\u202A\u202C\uFEFF\u001A";

    private Typing() {}

    static boolean isPadding(char character) {
        return (character <= ' ' || character > '~')
                && (Character.isWhitespace(character)
                        || Character.isSpaceChar(character)
                        || INVISIBLE.indexOf(character) >= 0);
    }

    static boolean isBlank(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isPadding(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    static String unpadded(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isPadding(text.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /**
     * A number or a date with ordinary digits, signs and spaces. Unicode's own normal form would not do, as it makes 52
     * of five squared. The length is bounded because parsing digits takes quadratic time.
     */
    static String plain(String text) {
        char[] characters = unpadded(text).toCharArray();
        if (characters.length > MAX_VALUE_CHARACTERS) {
            throw new IllegalArgumentException(
                    "a number or a date has at most " + MAX_VALUE_CHARACTERS + " characters");
        }
        for (int i = 0; i < characters.length; i++) {
            char character = characters[i];
            if (character >= '！' && character <= '～') {
                characters[i] = (char) (character - FULL_WIDTH_OFFSET);
            } else if (character == '−' || character == '–') {
                characters[i] = '-';
            } else if (Character.isSpaceChar(character)) {
                characters[i] = ' ';
            }
        }
        return new String(characters);
    }
}
