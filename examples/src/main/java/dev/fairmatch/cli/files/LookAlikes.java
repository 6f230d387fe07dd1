package dev.fairmatch.cli.files;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Ids are kept exactly, so those that typing or a spreadsheet may have set apart can only be pointed out. */
public final class LookAlikes {
    private static final int SHOWN_GROUPS = 10;

    private LookAlikes() {}

    /** What ids share if they differ only in case, accents' form, punctuation, leading zeros or a last {@code .0}. */
    public static String key(String id) {
        String word = Row.word(id);
        int end = word.length() - (word.endsWith(".0") ? 2 : 0);
        StringBuilder key = new StringBuilder(end);
        for (int i = 0; i < end; i++) {
            char character = word.charAt(i);
            boolean counts = character > '~' ? !Typing.isPadding(character) : Character.isLetterOrDigit(character);
            if (counts && (character != '0' || !key.isEmpty())) {
                key.append(character);
            }
        }
        return key.toString();
    }

    /** Tells of the first few groups of ids that look alike. {@code what} is their noun, such as "sellers". */
    public static void note(Path file, String what, Stream<String> ids, Consumer<String> notes) {
        Map<String, String> firsts = new HashMap<>();
        Map<String, SortedSet<String>> groups = new TreeMap<>();
        ids.forEach(id -> {
            String key = key(id);
            String first = firsts.putIfAbsent(key, id);
            if (first != null && !first.equals(id)) {
                SortedSet<String> group = groups.computeIfAbsent(key, unused -> new TreeSet<>());
                group.add(first);
                group.add(id);
            }
        });
        groups.values().stream()
                .limit(SHOWN_GROUPS)
                .forEach(group -> notes.accept(file + ": ids are kept exactly, so these are different " + what + ": "
                        + BadInput.quote(group.stream().toList())));
    }
}
