package dev.fairmatch.benchmarks.viewpoint;

import dev.fairmatch.viewpoint.Analyser;
import dev.fairmatch.viewpoint.Analysis;
import dev.fairmatch.viewpoint.Assessment;
import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.Keywords;
import dev.fairmatch.viewpoint.Scale;
import dev.fairmatch.viewpoint.SearchSource;
import dev.fairmatch.viewpoint.VideoId;
import dev.fairmatch.viewpoint.VideoLookup;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every provider at once, in this JVM: each call sleeps, and then answers. Videos fall into 20 topics, with 30 candidates each. */
final class SlowProviders implements Analyser, SearchSource, VideoLookup, Embedder {
    private static final int TOPICS = 20;
    private static final int RESULTS = 10;

    private final Duration delay;
    private final int dimensions;
    private final Map<String, float[]> vectors = new ConcurrentHashMap<>();

    SlowProviders(Duration delay, int dimensions) {
        this.delay = delay;
        this.dimensions = dimensions;
    }

    static String link(int video) {
        return new VideoId(String.format(Locale.ROOT, "%011d", video)).link();
    }

    @Override
    public Optional<Content> find(VideoId video) {
        pause();
        return Optional.of(new Content(video.contentId(), "topic " + Integer.parseInt(video.value()) % TOPICS, ""));
    }

    @Override
    public Analysis analyse(Content content, Scale scale) {
        pause();
        return new Analysis(
                assess(content),
                Stream.of("/a", "/b", "/c").map(content.title()::concat).toList());
    }

    @Override
    public List<Content> search(String query) {
        pause();
        String topic = query.substring(0, query.indexOf('/'));
        return IntStream.range(0, RESULTS)
                .mapToObj(place -> new Content(query + place, topic, ""))
                .toList();
    }

    @Override
    public Map<String, Assessment> score(List<Content> candidates, Scale scale) {
        pause();
        return candidates.stream().collect(Collectors.toMap(Content::id, SlowProviders::assess));
    }

    @Override
    public List<float[]> embed(List<String> texts) {
        pause();
        return texts.stream()
                .map(text -> vectors.computeIfAbsent(text, this::vector))
                .toList();
    }

    @Override
    public String model() {
        return "slow";
    }

    @Override
    public String name() {
        return "slow";
    }

    @Override
    public int dimensions() {
        return dimensions;
    }

    @Override
    public Duration retention() {
        return Duration.ofDays(1);
    }

    /** One keyword is the content's own, so that every request has something to embed. */
    private static Assessment assess(Content content) {
        String topic = content.title();
        return new Assessment(
                Keywords.of(List.of(topic + "w", topic + "x", topic + "y", topic + "z", content.id())),
                Math.floorMod(content.id().hashCode(), 11) / 10.0);
    }

    private float[] vector(String text) {
        SplittableRandom random = new SplittableRandom(text.hashCode());
        float[] vector = new float[dimensions];
        for (int i = 0; i < dimensions; i++) {
            vector[i] = random.nextFloat() - 0.5f;
        }
        return vector;
    }

    private void pause() {
        try {
            Thread.sleep(delay.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
