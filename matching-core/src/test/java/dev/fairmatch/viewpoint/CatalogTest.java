package dev.fairmatch.viewpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.fairmatch.viewpoint.internal.Words;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Taxes won't help the U.S.'s cities | tax help us city
            ＴＡＸ cuts, Tax-Cut                | tax cut
            최저임금을 인상해야 한다             | 최저 저임 임금 인상
            국가는 AI를 왜                      | 국가 ai
            消費税                              | 消費 費税
            집값이 무너진다                     | 집값 무너 너진
            """)
    void aTitlesWordsAreItsKeywords(String title, String words) {
        assertThat(String.join(" ", Words.of(title))).isEqualTo(words);
        assertThat(Words.of(Normalizer.normalize(title, Normalizer.Form.NFD))).isEqualTo(Words.of(title));
    }

    @Test
    void aTitleWithNoKeywordsHasNothingOnItsTopic() {
        Catalog catalog =
                new Catalog(List.of(new Catalog.Entry("a", "Why not?", 0), new Catalog.Entry("b", "Why not?", 1)));

        Recommendations result = OpposingViews.builder(catalog)
                .source(catalog)
                .embedder(new FakeProviders())
                .build()
                .forArticle(catalog.find("a").orElseThrow(), 5);

        assertThat(result.items()).isEmpty();
        assertThat(result.isPartial()).isFalse();
    }

    @Test
    void theOrderOfEntriesDoesNotMatterButTheirViewpointsDo() {
        Catalog.Entry a = new Catalog.Entry("a", "Tax", 0);
        Catalog.Entry b = new Catalog.Entry("b", "Tax", 0);

        assertThat(new Catalog(List.of(a, b)).model())
                .isEqualTo(new Catalog(List.of(b, a)).model())
                .isNotEqualTo(new Catalog(List.of(a, new Catalog.Entry("b", "Tax", 1))).model());
        assertThatIllegalArgumentException().isThrownBy(() -> new Catalog(List.of(a, a)));
    }
}
