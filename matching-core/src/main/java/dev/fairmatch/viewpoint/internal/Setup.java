package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Analyser;
import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.Scale;
import dev.fairmatch.viewpoint.SearchSource;
import dev.fairmatch.viewpoint.VideoLookup;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/** What all requests to one {@link OpposingViews} share. */
public record Setup(
        Provider<Analyser> analyser,
        List<Provider<SearchSource>> sources,
        Optional<Provider<VideoLookup>> videos,
        Optional<Provider<Embedder>> embedder,
        Optional<EmbeddingSpace> space,
        ViewpointStore store,
        Sweeper sweeper,
        Scale scale,
        double topicFloor,
        int maxCandidates,
        Duration deadline,
        Duration resultLifetime,
        Duration articleRetention,
        Clock clock,
        Executor executor) {

    /** The key of assessments: who made them, and on what scale. */
    String judge() {
        return Fingerprint.of(Stream.of(analyser.service().model(), scale.zero(), scale.one()));
    }

    /** The key of results: all that shapes one. */
    String settings() {
        return Fingerprint.of(Stream.concat(
                Stream.of(
                        judge(),
                        space.map(EmbeddingSpace::model).orElse(""),
                        space.map(EmbeddingSpace::dimensions).orElse(0),
                        topicFloor,
                        maxCandidates),
                sources.stream()
                        .flatMap(source ->
                                Stream.of(source.name(), source.service().retention()))));
    }
}
