package dev.fairmatch.viewpoint;

import java.time.Duration;
import java.util.Optional;

/** Finds a video's title and description. Must be thread-safe, and stop when interrupted. It fails by throwing {@link ProviderException}. */
public interface VideoLookup {
    /** How long what it finds may be stored. */
    Duration retention();

    /** The video under its {@link VideoId#contentId}, or empty if it is private or gone. */
    Optional<Content> find(VideoId video);
}
