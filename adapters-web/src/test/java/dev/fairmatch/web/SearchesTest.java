package dev.fairmatch.web;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.VideoId;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchesTest extends MockServices {
    private static final String QUERY = "최저 임금 a&b=c+d";

    @Test
    void youTubeDecodesTitlesOnceAndDropsWhatIsNoVideo() {
        answer(
                "/search",
                okJson(
                        "{\"nextPageToken\":\"more\",\"items\":[{\"id\":{\"channelId\":\"UC1\"},\"snippet\":{\"title\":\"Channel\"}},"
                                + video("AAAAAAAAAAA", "It&#39;s &quot;tax&quot; &amp;amp; 세금") + ","
                                + video("BBBBBBBBBBB", "") + "]}"));

        assertThat(new YouTube(KEY, endpoint()).withAudience(Locale.KOREA).search(QUERY))
                .containsExactly(new Content(
                        "youtube:AAAAAAAAAAA",
                        "It's \"tax\" &amp; 세금",
                        "",
                        "https://www.youtube.com/watch?v=AAAAAAAAAAA"));
        assertThat(requests("/search")).singleElement().satisfies(request -> {
            assertThat(request.getUrl())
                    .contains("type=video", "regionCode=KR", "relevanceLanguage=ko", "maxResults=10")
                    .doesNotContain(KEY);
            assertThat(request.queryParameter("q").firstValue()).isEqualTo(QUERY);
            assertThat(request.getHeader("X-Goog-Api-Key")).isEqualTo(KEY);
        });
    }

    @Test
    void youTubePagesUntilThereIsNoToken() {
        answer("/search", okJson("{\"nextPageToken\":\"two\",\"items\":[" + video("AAAAAAAAAAA", "a") + "]}"));
        server.stubFor(get(urlPathEqualTo("/search"))
                .withQueryParam("pageToken", equalTo("two"))
                .willReturn(okJson("{\"items\":[" + video("BBBBBBBBBBB", "b") + "]}")));

        assertThat(new YouTube(KEY, endpoint()).withResults(200).search("tax"))
                .extracting(Content::title)
                .containsExactly("a", "b");
        assertThat(requests("/search")).hasSize(2);
    }

    @Test
    void aLookUpKeepsItsTitleAsItIs() {
        answer(
                "/videos",
                okJson(
                        "{\"items\":[{\"id\":\"AAAAAAAAAAA\",\"snippet\":{\"title\":\"What &amp; means\",\"description\":\"About\"}}]}"));
        VideoId video = new VideoId("AAAAAAAAAAA");

        assertThat(new YouTube(KEY, endpoint()).find(video))
                .contains(new Content(video.contentId(), "What &amp; means", "About", video.link()));
    }

    @Test
    void emptyResultsAreNoFailure() {
        server.stubFor(any(anyUrl()).willReturn(okJson("{\"total\":0,\"items\":[]}")));

        assertThat(new YouTube(KEY, endpoint()).search("tax")).isEmpty();
        assertThat(new YouTube(KEY, endpoint()).find(new VideoId("AAAAAAAAAAA")))
                .isEmpty();
        assertThat(new NaverNews(NaverNews.Api.HUB, "id", KEY, endpoint()).search("tax"))
                .isEmpty();
    }

    @Test
    void youTubesQuotaIsBackAtMidnightPacific() {
        assertThat(YouTube.untilRenewal(Instant.parse("2027-03-14T08:00:00Z"))).hasHours(23);
    }

    @ParameterizedTest
    @CsvSource({
        "HUB,/search/v1/news,X-NCP-APIGW-API-KEY-ID,X-NCP-APIGW-API-KEY",
        "OPEN_API,/v1/search/news.json,X-Naver-Client-Id,X-Naver-Client-Secret"
    })
    void naverPagesAndRemovesTagsBeforeDecoding(NaverNews.Api api, String path, String idHeader, String secretHeader) {
        String filler =
                "{\"title\":\"a\",\"originallink\":\"https://example.com/a\",\"link\":\"https://example.com/copy\"}";
        answer(path, okJson("{\"items\":[" + String.join(",", Collections.nCopies(100, filler)) + "]}"));
        server.stubFor(get(urlPathEqualTo(path))
                .withQueryParam("start", equalTo("101"))
                .withQueryParam("query", equalTo(QUERY))
                .withHeader(idHeader, equalTo("id"))
                .withHeader(secretHeader, equalTo(KEY))
                .willReturn(okJson("""
                {"items":[{"title":"<b>최저</b>임금은 &apos;&lt;b&gt;&apos;","originallink":"","link":"https://example.com/b",
                           "description":"<b>인상</b>","pubDate":"Mon, 26 Sep 2016 07:50:00 +0900"},
                          {"title":"No link","link":"javascript:void(0)"}]}
                """)));
        NaverNews naver = new NaverNews(api, "id", KEY, endpoint()).withResults(1000);

        List<Content> found = naver.search(QUERY);

        assertThat(found)
                .hasSize(101)
                .last()
                .extracting(Content::title, Content::text, Content::link)
                .containsExactly("최저임금은 '<b>'", "인상", "https://example.com/b");
        assertThat(found.get(0).link()).isEqualTo("https://example.com/a");
        assertThat(requests(path)).hasSize(2);
        assertThat(naver.retention()).isZero();
    }
}
