package dev.fairmatch.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.SearchSource;
import dev.fairmatch.viewpoint.VideoId;
import dev.fairmatch.viewpoint.VideoLookup;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Video search and look-up through the YouTube Data API. Immutable and thread-safe. The key goes in a header, never in a URL. */
public final class YouTube implements SearchSource, VideoLookup {
    private static final int PAGE_SIZE = 50;
    private static final ZoneId QUOTA_ZONE = ZoneId.of("America/Los_Angeles");
    private static final Pattern DAILY_LIMIT = Pattern.compile("(?i)quotaExceeded|dailyLimitExceeded|per[ _-]?day");

    private final JsonService api;
    private final int results;
    private final Map<String, String> audience;

    public YouTube(String key) {
        this(key, Endpoint.at("https://www.googleapis.com/youtube/v3"));
    }

    public YouTube(String key, Endpoint endpoint) {
        this(
                new JsonService(
                        "YouTube",
                        endpoint,
                        Map.of("X-Goog-Api-Key", JsonService.key(key, "key")),
                        YouTube::quotaPause),
                10,
                Map.of());
    }

    private YouTube(JsonService api, int results, Map<String, String> audience) {
        this.api = api;
        this.results = results;
        this.audience = audience;
    }

    /** How many videos a search asks for; 10 by default, and at most 200. Each 50 take one of the day's searches. */
    public YouTube withResults(int results) {
        return new YouTube(api, Snippets.requireCount(results, 200), audience);
    }

    /** Prefers the language and country of a locale, such as {@link Locale#KOREA}. By default YouTube chooses. */
    public YouTube withAudience(Locale locale) {
        Map<String, String> parameters =
                new TreeMap<>(Map.of("relevanceLanguage", locale.getLanguage(), "regionCode", locale.getCountry()));
        parameters.values().removeIf(String::isEmpty);
        return new YouTube(api, results, parameters);
    }

    /** {@code youtube}, followed by any audience, as in {@code youtube-KR-ko}. */
    @Override
    public String name() {
        return Stream.concat(Stream.of("youtube"), audience.values().stream()).collect(Collectors.joining("-"));
    }

    /** Thirty days. */
    @Override
    public Duration retention() {
        return Duration.ofDays(30);
    }

    @Override
    public List<Content> search(String query) {
        Map<String, String> parameters = new HashMap<>(audience);
        parameters.putAll(Map.of("part", "snippet", "type", "video", "q", query));
        List<Content> found = new ArrayList<>();
        // A short page is not made up for, since another would cost a whole search.
        for (int asked = 0; asked < results; asked += PAGE_SIZE) {
            parameters.put("maxResults", Integer.toString(Math.min(PAGE_SIZE, results - asked)));
            JsonNode page = api.get("/search", parameters);
            api.list(page, "items").forEach(item -> searched(item).ifPresent(found::add));
            String next = page.path("nextPageToken").asText("");
            if (next.isEmpty()) {
                break;
            }
            parameters.put("pageToken", next);
        }
        return found;
    }

    /** Unlike a search's, these titles come as plain text. */
    @Override
    public Optional<Content> find(VideoId video) {
        return api.list(api.get("/videos", Map.of("part", "snippet", "id", video.value())), "items").stream()
                .findFirst()
                .map(item -> item.path("snippet"))
                .map(snippet -> {
                    if (snippet.path("title").asText("").isBlank()) {
                        throw api.malformed("has no title");
                    }
                    return new Content(
                            video.contentId(),
                            snippet.path("title").asText(),
                            snippet.path("description").asText(""),
                            video.link());
                });
    }

    /** Channels have come back even from searches for videos only. */
    private static Optional<Content> searched(JsonNode item) {
        VideoId video;
        try {
            video = new VideoId(item.at("/id/videoId").asText(""));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
        return Snippets.fromHtml(
                video.contentId(),
                item.at("/snippet/title").asText(""),
                item.at("/snippet/description").asText(""),
                video.link());
    }

    private static Optional<Duration> quotaPause(JsonNode body) {
        return DAILY_LIMIT.matcher(body.path("error").toString()).find()
                ? Optional.of(untilRenewal(Instant.now()))
                : Optional.empty();
    }

    static Duration untilRenewal(Instant now) {
        return Duration.between(
                now, now.atZone(QUOTA_ZONE).toLocalDate().plusDays(1).atStartOfDay(QUOTA_ZONE));
    }
}
