package dev.fairmatch.viewpoint.internal;

import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A short name for a list of settings. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(Stream<?> parts) {
        // Each part's length goes first, so that no two lists read the same.
        String text = parts.map(String::valueOf)
                .map(part -> part.length() + ":" + part)
                .collect(Collectors.joining());
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
