package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Content;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import dev.fairmatch.viewpoint.Recommendation;
import dev.fairmatch.viewpoint.Recommendations;
import dev.fairmatch.viewpoint.Recommendations.Cache;
import dev.fairmatch.viewpoint.SearchSource;
import dev.fairmatch.viewpoint.VideoId;
import dev.fairmatch.viewpoint.VideoLookup;
import dev.fairmatch.viewpoint.internal.Dispatcher.Purpose;
import dev.fairmatch.viewpoint.store.StoredItem;
import dev.fairmatch.viewpoint.store.StoredResult;
import dev.fairmatch.viewpoint.store.UnitVector;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One request: analyse, search, score, embed, rank. Each step stores what it paid for before the next begins. */
public final class Run {
    private final Setup setup;
    private final ViewpointStore store;
    private final String judge;
    private final Instant now;
    private final Deadline deadline;
    private final Dispatcher dispatcher;

    public Run(Setup setup) {
        this.setup = setup;
        this.store = setup.store();
        this.judge = setup.judge();
        this.now = setup.clock().instant();
        this.deadline = Deadline.after(setup.deadline());
        this.dispatcher = new Dispatcher(setup.executor());
        setup.sweeper().sweepIfDue(now);
    }

    public Recommendations forVideo(VideoId video, Provider<VideoLookup> videos) {
        return recommend(
                video.contentId(),
                () -> dispatcher.one(Purpose.LOOKUP, deadline, videos, lookup -> {
                    Content found = lookup.find(video)
                            .orElseThrow(() ->
                                    new ProviderException(Failure.Kind.NOT_FOUND, "the video is private or gone"));
                    return Found.of(
                            new Content(video.contentId(), found.title(), found.text(), found.link()),
                            now,
                            lookup.retention());
                }));
    }

    public Recommendations forArticle(Content article) {
        return recommend(article.id(), () -> Optional.of(Found.of(article, now, setup.articleRetention())));
    }

    public List<Failure> add(List<Content> contents) {
        List<StoredItem> items = new Scoring(setup, dispatcher, deadline, now)
                .assess(contents.stream()
                        .map(content -> Found.of(content, now, setup.articleRetention()))
                        .toList());
        new Topics(setup, dispatcher, deadline, now).of(items);
        return dispatcher.failures();
    }

    private Recommendations recommend(String id, Supplier<Optional<Found>> content) {
        Optional<StoredResult> stored = store.result(setup.settings(), id, now);
        if (stored.isPresent()) {
            return answer(stored.get().ranking(), OptionalDouble.of(stored.get().viewpoint()), Cache.RESULT);
        }
        Optional<StoredItem> analysed = store.items(judge, List.of(id), now).stream()
                .filter(StoredItem::isAnalysed)
                .findAny();
        return analysed.or(() -> content.get().flatMap(this::analyse))
                .map(source -> recommend(source, analysed.isPresent() ? Cache.ANALYSIS : Cache.NONE))
                .orElseGet(() -> answer(List.of(), OptionalDouble.empty(), Cache.NONE));
    }

    private Optional<StoredItem> analyse(Found source) {
        Optional<StoredItem> item = dispatcher
                .one(
                        Purpose.ANALYSIS,
                        deadline,
                        setup.analyser(),
                        analyser -> analyser.analyse(source.content(), setup.scale()))
                .map(analysis -> source.assessed(analysis.assessment(), analysis.queries()));
        item.filter(analysed -> analysed.isLiveAt(now))
                .ifPresent(analysed -> store.saveItems(judge, List.of(analysed), now));
        return item;
    }

    private Recommendations recommend(StoredItem source, Cache cache) {
        List<List<Found>> searches = search(source.queries());
        List<StoredItem> candidates = new ArrayList<>(new Scoring(setup, dispatcher, deadline, now)
                .assess(inTurns(searches)
                        .filter(found -> !Ranking.isSame(
                                source, found.content().id(), found.content().link()))
                        .toList()));
        candidates.addAll(store.sharingKeywords(judge, source.assessment().keywords(), Ranking.POOL + 1, now));

        Ranking ranking = compare(source, candidates);
        List<Recommendation> ranked = ranking.ranked();
        double viewpoint = source.assessment().viewpoint();
        Instant expiry = Collections.min(List.of(ranking.expiresAt(), now.plus(setup.resultLifetime())));
        if (dispatcher.failures().isEmpty() && expiry.isAfter(now)) {
            store.saveResult(setup.settings(), source.id(), new StoredResult(viewpoint, ranked, expiry));
        }
        boolean stoodIn = searches.isEmpty() && !setup.sources().isEmpty() && !ranked.isEmpty();
        return answer(ranked, OptionalDouble.of(viewpoint), stoodIn ? Cache.CONTENT : cache);
    }

    /** What each search that answered found. */
    private List<List<Found>> search(List<String> queries) {
        List<Dispatcher.Call<SearchSource, List<Found>>> calls = new ArrayList<>();
        for (String query : queries) {
            for (Provider<SearchSource> provider : setup.sources()) {
                calls.add(new Dispatcher.Call<>(
                        provider,
                        source -> source.search(query).stream()
                                .map(content -> Found.of(content, now, source.retention()))
                                .toList()));
            }
        }
        return dispatcher.all(Purpose.SEARCH, deadline.share(0.5), calls).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** Every search's first, then every search's second, and so on, so that a cut costs each only its worst. */
    private static Stream<Found> inTurns(List<List<Found>> searches) {
        return IntStream.range(0, searches.stream().mapToInt(List::size).max().orElse(0))
                .boxed()
                .flatMap(place ->
                        searches.stream().filter(found -> place < found.size()).map(found -> found.get(place)));
    }

    private Ranking compare(StoredItem source, List<StoredItem> candidates) {
        Map<String, UnitVector> topics = new Topics(setup, dispatcher, deadline, now)
                .of(Stream.concat(Stream.of(source), candidates.stream()).toList());
        UnitVector topic = topics.get(source.id());
        if (topic == null) {
            // A floor that was set for cosines means nothing to overlaps.
            Ranking ranking =
                    new Ranking(source, setup.embedder().isPresent() ? Ranking.KEYWORD_FLOOR : setup.topicFloor());
            candidates.forEach(item -> ranking.offer(
                    item,
                    source.assessment().keywords().overlap(item.assessment().keywords())));
            return ranking;
        }
        Ranking ranking = new Ranking(source, setup.topicFloor());
        for (StoredItem item : candidates) {
            Optional.ofNullable(topics.get(item.id())).ifPresent(other -> ranking.offer(item, topic.cosine(other)));
        }
        store.nearest(judge, setup.space().orElseThrow(), topic, Ranking.POOL + 1, now)
                .forEach(near -> ranking.offer(near.item(), topic.cosine(near.topic())));
        return ranking;
    }

    private Recommendations answer(List<Recommendation> ranking, OptionalDouble viewpoint, Cache cache) {
        return new Recommendations(ranking, viewpoint, cache, dispatcher.calls(), dispatcher.failures());
    }
}
