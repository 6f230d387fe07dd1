package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;

/**
 * What the two ends of a viewpoint mean, in words that a language model is given. It is part of every cache key.
 *
 * @param zero the view that scores 0
 * @param one the view that scores 1
 */
public record Scale(String zero, String one) {
    /** The default. */
    public static final Scale LEFT_TO_RIGHT = new Scale("progressive (left)", "conservative (right)");

    public Scale {
        Require.text(zero, "zero");
        Require.text(one, "one");
    }
}
