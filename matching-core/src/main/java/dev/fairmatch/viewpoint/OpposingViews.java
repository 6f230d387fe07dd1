package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.internal.Checks;
import dev.fairmatch.viewpoint.internal.Provider;
import dev.fairmatch.viewpoint.internal.Ranking;
import dev.fairmatch.viewpoint.internal.Run;
import dev.fairmatch.viewpoint.internal.Setup;
import dev.fairmatch.viewpoint.internal.SharedRuns;
import dev.fairmatch.viewpoint.internal.Sweeper;
import dev.fairmatch.viewpoint.internal.ThreadPerCall;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * Recommends content on the same topic as a video or an article, from another viewpoint. Thread-safe: make one and share it, since
 * it holds the limits on calls and the runs under way.
 *
 * <p>A provider's failure is reported in the result, and never thrown. A store's is thrown. Interrupting a caller cancels its
 * calls, and throws {@link CancellationException}.
 */
public final class OpposingViews {
    private final Setup setup;
    private final SharedRuns runs = new SharedRuns();

    private OpposingViews(Setup setup) {
        this.setup = setup;
    }

    public static Builder builder(Analyser analyser) {
        return new Builder(analyser);
    }

    /**
     * Recommends for a YouTube video.
     *
     * @param top how many at most, from 1 to 50
     * @throws IllegalArgumentException if {@link VideoId#fromLink} refuses the link
     * @throws IllegalStateException if the builder was given no {@link VideoLookup}
     */
    public Recommendations forVideo(String link, int top) {
        VideoId video = VideoId.fromLink(link);
        Provider<VideoLookup> videos =
                setup.videos().orElseThrow(() -> new IllegalStateException("give the builder a video lookup first"));
        return recommend(video.contentId(), top, run -> run.forVideo(video, videos));
    }

    /**
     * Recommends for an article that the host supplies. From then on it may itself be recommended, to anyone.
     *
     * @param top how many at most, from 1 to 50
     */
    public Recommendations forArticle(Content article, int top) {
        return recommend(Require.present(article, "article").id(), top, run -> run.forArticle(article));
    }

    /**
     * Scores, embeds and stores the host's own content, so that it can be recommended though no search finds it. The deadline
     * applies to each batch of {@link Builder#maxCandidates}. What is stored already costs nothing, and keeps its expiry.
     *
     * @return what failed; call again to make up for it
     * @throws IllegalStateException if {@link Builder#articleRetention} is zero, so that nothing could be kept
     */
    public List<Failure> add(List<Content> contents) {
        if (setup.articleRetention().isZero()) {
            throw new IllegalStateException("articleRetention is zero, so nothing that is added could be stored");
        }
        Set<Failure> failures = new LinkedHashSet<>();
        for (int from = 0; from < contents.size(); from += setup.maxCandidates()) {
            int to = Math.min(contents.size(), from + setup.maxCandidates());
            failures.addAll(new Run(setup).add(contents.subList(from, to)));
        }
        return List.copyOf(failures);
    }

    private Recommendations recommend(String id, int top, Function<Run, Recommendations> work) {
        Require.between(1, Ranking.POOL, top, "top");
        Recommendations all = runs.share(id, () -> work.apply(new Run(setup)));
        return new Recommendations(
                all.items().stream().limit(top).toList(), all.viewpoint(), all.servedBy(), all.calls(), all.failures());
    }

    /** The options. Each states its default. */
    public static final class Builder {
        private static final int MAX_CALLS_AT_ONCE = 1_000_000;

        private final Analyser analyser;
        private final List<SearchSource> sources = new ArrayList<>();
        private final Map<String, Integer> callsByProvider = new TreeMap<>();
        private Optional<VideoLookup> videos = Optional.empty();
        private Optional<Embedder> embedder = Optional.empty();
        private Optional<ViewpointStore> store = Optional.empty();
        private OptionalDouble topicFloor = OptionalDouble.empty();
        private Scale scale = Scale.LEFT_TO_RIGHT;
        private Duration deadline = Duration.ofSeconds(30);
        private Duration resultLifetime = Duration.ofDays(1);
        private Duration articleRetention = Duration.ofDays(30);
        private int callsAtOnce = 16;
        private int maxCandidates = 60;
        private Clock clock = Clock.systemUTC();
        private Executor executor = new ThreadPerCall();

        private Builder(Analyser analyser) {
            this.analyser = Require.present(analyser, "analyser");
        }

        /** Adds somewhere to search. With none, only stored content is recommended. */
        public Builder source(SearchSource source) {
            sources.add(Require.present(source, "source"));
            return this;
        }

        /** Needed for {@link OpposingViews#forVideo}. */
        public Builder videos(VideoLookup videos) {
            this.videos = Optional.of(Require.present(videos, "videos"));
            return this;
        }

        /** By default there is none, and keyword overlap stands in for topic similarity. */
        public Builder embedder(Embedder embedder) {
            this.embedder = Optional.of(Require.present(embedder, "embedder"));
            return this;
        }

        /** By default a new one in memory. */
        public Builder store(ViewpointStore store) {
            this.store = Optional.of(Require.present(store, "store"));
            return this;
        }

        /** By default {@link Scale#LEFT_TO_RIGHT}. */
        public Builder scale(Scale scale) {
            this.scale = Require.present(scale, "scale");
            return this;
        }

        /** The similarity below which nothing is recommended. By default the embedder's own, or 0.1 for keyword overlap. */
        public Builder topicFloor(double floor) {
            this.topicFloor = OptionalDouble.of(Checks.between(-1, 1, floor, "topicFloor"));
            return this;
        }

        /** How long a request may wait for providers in all; 30 seconds by default. Searches get half of what is left. */
        public Builder deadline(Duration deadline) {
            if (Checks.lifetime(deadline, "deadline").isZero()) {
                throw new IllegalArgumentException("deadline must be more than zero");
            }
            this.deadline = Checks.lifetime(deadline, "deadline");
            return this;
        }

        /** How long a result is served again, unless one of its items expires first. A day by default. */
        public Builder resultLifetime(Duration lifetime) {
            this.resultLifetime = Checks.lifetime(lifetime, "resultLifetime");
            return this;
        }

        /** How long content that the host supplies is stored; 30 days by default. With zero, it is never recommended. */
        public Builder articleRetention(Duration retention) {
            this.articleRetention = Checks.lifetime(retention, "articleRetention");
            return this;
        }

        /** How many calls each provider gets at once, over all requests; 16 by default. */
        public Builder callsAtOnce(int calls) {
            this.callsAtOnce = Require.between(1, MAX_CALLS_AT_ONCE, calls, "callsAtOnce");
            return this;
        }

        /** The same for one provider, named as in a {@link Failure}. */
        public Builder callsAtOnce(String provider, int calls) {
            callsByProvider.put(
                    Require.text(provider, "provider"), Require.between(1, MAX_CALLS_AT_ONCE, calls, "callsAtOnce"));
            return this;
        }

        /** How many new candidates one request scores, taking each search's best first; 60 by default, and at most 200. */
        public Builder maxCandidates(int candidates) {
            this.maxCandidates = Require.between(1, 200, candidates, "maxCandidates");
            return this;
        }

        /** Decides what has expired. By default the system's. */
        public Builder clock(Clock clock) {
            this.clock = Require.present(clock, "clock");
            return this;
        }

        /** Runs the calls, which block, and never on the caller's thread. By default each gets a thread: a virtual one from JDK 21 on. */
        public Builder executor(Executor executor) {
            this.executor = Require.present(executor, "executor");
            return this;
        }

        /** Throws {@link IllegalArgumentException} if two providers share a name, or a limit names none. */
        public OpposingViews build() {
            Set<String> names = new TreeSet<>();
            ViewpointStore chosen = store.orElseGet(ViewpointStore::inMemory);
            Require.text(analyser.model(), "the analyser's model");
            sources.forEach(source -> Checks.lifetime(source.retention(), "the retention of " + source.name()));
            Setup setup = new Setup(
                    provider("analyser", analyser, names),
                    sources.stream()
                            .map(source -> provider(source.name(), source, names))
                            .toList(),
                    videos.map(lookup -> provider("video lookup", lookup, names)),
                    embedder.map(model -> provider("embedder", model, names)),
                    embedder.map(EmbeddingSpace::of),
                    chosen,
                    new Sweeper(chosen),
                    scale,
                    topicFloor.orElseGet(
                            () -> embedder.map(Embedder::topicFloor).orElse(Ranking.KEYWORD_FLOOR)),
                    maxCandidates,
                    deadline,
                    resultLifetime,
                    articleRetention,
                    clock,
                    executor);
            if (!names.containsAll(callsByProvider.keySet())) {
                throw new IllegalArgumentException(
                        "callsAtOnce names " + callsByProvider.keySet() + ", but the providers are " + names);
            }
            return new OpposingViews(setup);
        }

        private <T> Provider<T> provider(String name, T service, Set<String> names) {
            if (!names.add(Require.text(name, "a source's name"))) {
                throw new IllegalArgumentException("two providers are named " + name);
            }
            return new Provider<>(name, service, callsByProvider.getOrDefault(name, callsAtOnce), clock);
        }
    }
}
