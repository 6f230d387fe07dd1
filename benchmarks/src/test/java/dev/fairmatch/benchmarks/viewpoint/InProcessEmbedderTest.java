package dev.fairmatch.benchmarks.viewpoint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.viewpoint.Catalog;
import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.Recommendation;
import dev.fairmatch.web.InProcessEmbedder;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Here, because this is the one module that has the model. */
class InProcessEmbedderTest {
    @Test
    void findsATitleOnTheTopicThatSharesNoWordAndLeavesOutAnUnrelatedOne() {
        List<Catalog.Entry> entries = List.of(
                new Catalog.Entry("source", "Ban guns, stop shootings", 0),
                new Catalog.Entry("related", "Firearm prohibition won't prevent gunfire", 1),
                new Catalog.Entry("unrelated", "Tomato harvest delights gardeners", 1));
        OpposingViews views = OpposingViews.builder(new Catalog(entries))
                .embedder(new InProcessEmbedder())
                .build();

        assertThat(views.add(entries.stream().map(Catalog.Entry::content).toList()))
                .isEmpty();
        assertThat(views.forArticle(entries.get(0).content(), 5).items())
                .extracting(Recommendation::id)
                .containsExactly("related");
        assertThat(System.getProperty("ai.djl.offline")).isEqualTo("true");
    }
}
