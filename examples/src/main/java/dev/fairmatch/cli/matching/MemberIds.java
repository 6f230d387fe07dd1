package dev.fairmatch.cli.matching;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.LookAlikes;
import dev.fairmatch.cli.files.Row;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Reads the ids in blocks and history. They may name people who have left, so an id that was changed in saving would
 * pass for one of those, and its pair would no longer be barred.
 */
final class MemberIds {
    /** Saving changes a whole file, so its start is enough to tell, and the rest is spared a look-up for each id. */
    private static final int CHECKED_LINES = 10_000;

    private static final int SHOWN_IDS = 10;

    private final Set<String> members;
    private final Charset encoding;
    private final Map<String, String> strangersByKey = new HashMap<>();

    MemberIds(Set<String> members, Charset encoding) {
        this.members = members;
        this.encoding = encoding;
    }

    String read(Row row, Column column) {
        String id = row.id(column);
        boolean isEarly = row.line() <= CHECKED_LINES;
        if (members.isEmpty() || (!isEarly && isAscii(id)) || members.contains(id)) {
            return id;
        }
        // An accent may be one character or two, and Unicode counts both as the same text.
        for (Normalizer.Form form : new Normalizer.Form[] {Normalizer.Form.NFC, Normalizer.Form.NFD}) {
            String same = Normalizer.normalize(id, form);
            if (members.contains(same)) {
                return same;
            }
        }
        if (encoding.canEncode()
                && (members.contains(new String(id.getBytes(encoding), UTF_8))
                        || members.contains(new String(id.getBytes(UTF_8), encoding)))) {
            throw row.fault(
                    column,
                    "this is a member's id in another encoding; name the file that is UTF-8, as earlier output is, with --utf8 FILE");
        }
        if (isEarly) {
            strangersByKey.putIfAbsent(LookAlikes.key(id), id);
        }
        return id;
    }

    /** Points out ids that no member has, but that look like a member's. */
    void noteLookAlikes(Consumer<String> notes) {
        if (strangersByKey.isEmpty()) {
            return;
        }
        Map<String, String> alike = new TreeMap<>();
        for (String member : members) {
            String stranger = strangersByKey.get(LookAlikes.key(member));
            if (stranger != null) {
                alike.put(stranger, member);
            }
        }
        alike.entrySet().stream()
                .limit(SHOWN_IDS)
                .forEach(pair -> notes.accept("ids are kept exactly, so " + BadInput.quote(pair.getKey())
                        + " in blocks or history is not the member " + BadInput.quote(pair.getValue())));
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }
}
