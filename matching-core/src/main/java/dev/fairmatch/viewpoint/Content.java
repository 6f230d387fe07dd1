package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.internal.Checks;

/**
 * A video or an article.
 *
 * @param id what every cache goes by: the same content must always have the same id, and changed content a new one
 * @param title not blank, and of at most 1,000 characters
 * @param text the body or description, perhaps empty; it goes to the analyser and is never stored
 * @param link where a reader finds it, or empty; it is never fetched
 */
public record Content(String id, String title, String text, String link) {
    public Content {
        Require.storableText(id, "id");
        Checks.storable(title, Checks.MAX_TITLE_LENGTH, "title");
        if (title.isBlank()) {
            throw new IllegalArgumentException("title must not be blank");
        }
        Require.present(text, "text");
        Checks.storable(link, Checks.MAX_LINK_LENGTH, "link");
    }

    /** Content with no link. */
    public Content(String id, String title, String text) {
        this(id, title, text, "");
    }
}
