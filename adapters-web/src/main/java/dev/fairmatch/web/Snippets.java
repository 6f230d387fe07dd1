package dev.fairmatch.web;

import dev.fairmatch.viewpoint.Content;
import java.util.Optional;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.EntityArrays;
import org.apache.commons.text.translate.LookupTranslator;

/** Turns what searches return into content. */
final class Snippets {
    /** HTML 4 lacks the named apostrophe. */
    private static final CharSequenceTranslator ENTITIES =
            StringEscapeUtils.UNESCAPE_HTML4.with(new LookupTranslator(EntityArrays.APOS_UNESCAPE));

    private Snippets() {}

    /** Decodes the title and text once. Empty if the item is unusable, so that it costs no other. */
    static Optional<Content> fromHtml(String id, String title, String text, String link) {
        try {
            return Optional.of(new Content(id, ENTITIES.translate(title).strip(), ENTITIES.translate(text), link));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    static int requireCount(int results, int most) {
        if (results < 1 || results > most) {
            throw new IllegalArgumentException("results must be from 1 to " + most + ", was " + results);
        }
        return results;
    }
}
