package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.internal.Checks;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A YouTube video, however its link was spelt.
 *
 * @param value the 11 characters that YouTube knows it by
 */
public record VideoId(String value) {
    private static final String ID = "[A-Za-z0-9_-]{11}";
    private static final String SITE = "(?i:(?:(?:www|m|music)\\.)?youtube(?:-nocookie)?\\.com)";
    private static final Pattern VALUE = Pattern.compile(ID);
    private static final Pattern LINK = Pattern.compile("(?i:(?:https?:)?//)?(?:(?i:(?:www\\.)?youtu\\.be)/|" + SITE
            + "/(?:(?:shorts|embed|live|v)/|watch/?\\?(?:[^#]*?&(?:amp;)?)??v=))(?!videoseries|live_stream)(" + ID
            + ")(?:[/?&#]\\S*)?");

    public VideoId {
        if (!VALUE.matcher(Require.present(value, "value")).matches()) {
            throw new IllegalArgumentException("a video's id must be 11 letters, digits, hyphens or underscores");
        }
    }

    /**
     * Reads a {@code watch}, {@code youtu.be}, {@code shorts}, {@code embed} or {@code live} link, without fetching it.
     *
     * @throws IllegalArgumentException if it is a link to anything else
     */
    public static VideoId fromLink(String link) {
        Matcher found = LINK.matcher(
                Checks.storable(link, Checks.MAX_LINK_LENGTH, "link").strip());
        if (!found.matches()) {
            throw new IllegalArgumentException(
                    "the link must be to one YouTube video, like youtu.be/ID or youtube.com/watch?v=ID");
        }
        return new VideoId(found.group(1));
    }

    public String contentId() {
        return "youtube:" + value;
    }

    public String link() {
        return "https://www.youtube.com/watch?v=" + value;
    }
}
