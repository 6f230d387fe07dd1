package dev.fairmatch.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.SearchSource;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Naver's news search. Immutable and thread-safe.
 *
 * <p>Naver's terms restrict storing, reordering and processing its results, and this pipeline sends them to a model and reorders
 * them. Read <a href="https://developers.naver.com/products/terms/">the terms</a> before adding it. By default nothing from it is stored.
 */
public final class NaverNews implements SearchSource {
    private static final int PAGE_SIZE = 100;
    private static final Duration LONGEST_RETENTION = Duration.ofDays(21);
    private static final Pattern HIGHLIGHT = Pattern.compile("(?i)</?b>");
    private static final Pattern WEB_LINK = Pattern.compile("(?i)https?://\\S+");

    private final JsonService api;
    private final String path;
    private final int results;
    private final Duration retention;

    /** Which of Naver's two services the credentials are for. */
    public enum Api {
        /** NAVER API HUB. */
        HUB("https://naverapihub.apigw.ntruss.com", "/search/v1/news", "X-NCP-APIGW-API-KEY-ID", "X-NCP-APIGW-API-KEY"),
        /** The older Open API, whose service ends after 30 June 2027. */
        OPEN_API("https://openapi.naver.com", "/v1/search/news.json", "X-Naver-Client-Id", "X-Naver-Client-Secret");

        private final String host;
        private final String path;
        private final String idHeader;
        private final String secretHeader;

        Api(String host, String path, String idHeader, String secretHeader) {
            this.host = host;
            this.path = path;
            this.idHeader = idHeader;
            this.secretHeader = secretHeader;
        }
    }

    public NaverNews(Api api, String clientId, String secret) {
        this(api, clientId, secret, Endpoint.at(api.host));
    }

    /** The service's path is added to the endpoint's address. */
    public NaverNews(Api api, String clientId, String secret, Endpoint endpoint) {
        // A 429 does not reliably say whether the day's limit or the second's was met, so each is tried again.
        this(
                new JsonService(
                        "Naver",
                        endpoint,
                        Map.of(
                                api.idHeader,
                                JsonService.key(clientId, "clientId"),
                                api.secretHeader,
                                JsonService.key(secret, "secret")),
                        body -> Optional.empty()),
                api.path,
                10,
                Duration.ZERO);
    }

    private NaverNews(JsonService api, String path, int results, Duration retention) {
        this.api = api;
        this.path = path;
        this.results = results;
        this.retention = retention;
    }

    /** How many articles a search asks for; 10 by default, and at most 1,000. Each 100 take a call. */
    public NaverNews withResults(int results) {
        return new NaverNews(api, path, Snippets.requireCount(results, 1000), retention);
    }

    /** Lets its items be stored, for up to 21 days, where your agreement with Naver allows that. */
    public NaverNews withRetention(Duration retention) {
        if (retention.isNegative() || retention.compareTo(LONGEST_RETENTION) > 0) {
            throw new IllegalArgumentException("retention must be from zero to 21 days, was " + retention);
        }
        return new NaverNews(api, path, results, retention);
    }

    @Override
    public String name() {
        return "naver";
    }

    @Override
    public Duration retention() {
        return retention;
    }

    /** An article's id is made from its publisher's link. */
    @Override
    public List<Content> search(String query) {
        List<Content> found = new ArrayList<>();
        for (int asked = 0; asked < results; asked += PAGE_SIZE) {
            int wanted = Math.min(PAGE_SIZE, results - asked);
            List<JsonNode> items = api.list(
                    api.get(
                            path,
                            Map.of(
                                    "query",
                                    query,
                                    "display",
                                    Integer.toString(wanted),
                                    "start",
                                    Integer.toString(asked + 1),
                                    "sort",
                                    "sim")),
                    "items");
            items.forEach(item -> article(item).ifPresent(found::add));
            if (items.size() < wanted) {
                break;
            }
        }
        return found;
    }

    private static Optional<Content> article(JsonNode item) {
        return Stream.of("originallink", "link")
                .map(field -> item.path(field).asText("").strip())
                .filter(WEB_LINK.asMatchPredicate())
                .findFirst()
                .flatMap(link -> Snippets.fromHtml(
                        "naver:" + UUID.nameUUIDFromBytes(link.getBytes(StandardCharsets.UTF_8)),
                        unmarked(item.path("title")),
                        unmarked(item.path("description")),
                        link));
    }

    /** The tags fall inside Korean words, so no space takes their place. */
    private static String unmarked(JsonNode html) {
        return HIGHLIGHT.matcher(html.asText("")).replaceAll("");
    }
}
