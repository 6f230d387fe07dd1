package dev.fairmatch.viewpoint;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An analyser, a video lookup and an embedder. A title is its keywords, then a bar, then its viewpoint. */
class FakeProviders implements Analyser, VideoLookup, Embedder {
    static final int DIMENSIONS = 64;

    final List<List<String>> scored = new CopyOnWriteArrayList<>();
    final List<List<String>> embedded = new CopyOnWriteArrayList<>();
    final AtomicInteger analyses = new AtomicInteger();

    private final Map<String, Integer> axes = new ConcurrentHashMap<>();
    private final AtomicInteger nextAxis = new AtomicInteger();

    record Source(String name, Duration retention, Function<String, List<Content>> answers) implements SearchSource {
        @Override
        public List<Content> search(String query) {
            return answers.apply(query);
        }
    }

    static Source source(String name, Content... found) {
        return source(name, query -> List.of(found));
    }

    static Source source(String name, Function<String, List<Content>> answers) {
        return new Source(name, Duration.ofDays(30), answers);
    }

    static Content content(String id, String keywords, double viewpoint) {
        return new Content(id, keywords + "|" + viewpoint, "");
    }

    static List<String> ids(Recommendations result) {
        return result.items().stream().map(Recommendation::id).toList();
    }

    static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            throw new ProviderException(Failure.Kind.TIMED_OUT, "interrupted");
        }
    }

    @Override
    public String model() {
        return "fake";
    }

    @Override
    public Analysis analyse(Content content, Scale scale) {
        analyses.incrementAndGet();
        return new Analysis(assess(content), List.of("first", "second"));
    }

    @Override
    public Map<String, Assessment> score(List<Content> candidates, Scale scale) {
        scored.add(candidates.stream().map(Content::id).toList());
        return new HashMap<>(candidates.stream().collect(Collectors.toMap(Content::id, FakeProviders::assess)));
    }

    @Override
    public Duration retention() {
        return Duration.ofDays(30);
    }

    @Override
    public Optional<Content> find(VideoId video) {
        return video.value().startsWith("A") ? Optional.of(content(video.contentId(), "tax", 0)) : Optional.empty();
    }

    @Override
    public int dimensions() {
        return DIMENSIONS;
    }

    @Override
    public double topicFloor() {
        return 0.5;
    }

    /** Each keyword has an axis of its own, but for one pair of synonyms. */
    @Override
    public List<float[]> embed(List<String> texts) {
        embedded.add(texts);
        return texts.stream()
                .map(text -> {
                    float[] vector = new float[DIMENSIONS];
                    vector[axes.computeIfAbsent(text.replace("levy", "tax"), key -> nextAxis.getAndIncrement())] = 3;
                    return vector;
                })
                .toList();
    }

    private static Assessment assess(Content content) {
        String[] parts = content.title().split("\\|", -1);
        return new Assessment(Keywords.of(List.of(parts[0].split(" "))), Double.parseDouble(parts[1]));
    }
}
