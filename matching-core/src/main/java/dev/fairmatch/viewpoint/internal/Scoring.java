package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Analyser;
import dev.fairmatch.viewpoint.Assessment;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import dev.fairmatch.viewpoint.internal.Dispatcher.Purpose;
import dev.fairmatch.viewpoint.store.StoredItem;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Assesses candidates: from the store where it can, the rest in one call, and singly only what that call left out. */
record Scoring(Setup setup, Dispatcher dispatcher, Deadline deadline, Instant now) {
    /** Each id once, less those that could not be assessed or are past the limit of new ones. */
    List<StoredItem> assess(List<Found> candidates) {
        Map<String, Found> unseen = new LinkedHashMap<>();
        for (Found found : candidates) {
            unseen.merge(found.content().id(), found, (a, b) -> b.expiresAt().isBefore(a.expiresAt()) ? b : a);
        }
        List<StoredItem> stored = setup.store().items(setup.judge(), List.copyOf(unseen.keySet()), now);
        stored.forEach(item -> unseen.remove(item.id()));
        List<StoredItem> scored = unseen.isEmpty()
                ? List.of()
                : score(unseen.values().stream().limit(setup.maxCandidates()).toList());
        setup.store()
                .saveItems(
                        setup.judge(),
                        scored.stream().filter(item -> item.isLiveAt(now)).toList(),
                        now);
        return Stream.concat(stored.stream(), scored.stream()).toList();
    }

    private List<StoredItem> score(List<Found> batch) {
        Optional<List<StoredItem>> answer =
                dispatcher.one(Purpose.SCORING, deadline.share(0.8), setup.analyser(), analyser -> {
                    try {
                        return ask(analyser, batch);
                    } catch (ProviderException e) {
                        // One title can spoil the reply for all. Any other failure would only repeat itself for each.
                        if (e.kind() == Failure.Kind.MALFORMED || e.kind() == Failure.Kind.REFUSED) {
                            return List.of();
                        }
                        throw e;
                    }
                });
        if (answer.isEmpty()) {
            return List.of();
        }
        Set<String> answered = answer.get().stream().map(StoredItem::id).collect(Collectors.toSet());
        List<Dispatcher.Call<Analyser, StoredItem>> singles = batch.stream()
                .filter(found -> !answered.contains(found.content().id()))
                .map(found -> new Dispatcher.Call<Analyser, StoredItem>(
                        setup.analyser(), analyser -> askSingly(analyser, found)))
                .toList();
        return Stream.concat(
                        answer.get().stream(),
                        dispatcher.all(Purpose.SCORING, deadline.share(0.7), singles).stream()
                                .flatMap(Optional::stream))
                .toList();
    }

    private StoredItem askSingly(Analyser analyser, Found found) {
        return ask(analyser, List.of(found)).stream()
                .findAny()
                .orElseThrow(() -> new ProviderException(
                        Failure.Kind.MALFORMED,
                        "no valid score for " + found.content().id()));
    }

    private List<StoredItem> ask(Analyser analyser, List<Found> batch) {
        Map<String, Assessment> scores =
                analyser.score(batch.stream().map(Found::content).toList(), setup.scale());
        return batch.stream()
                .flatMap(found -> Stream.ofNullable(scores.get(found.content().id()))
                        .map(score -> found.assessed(score, List.of())))
                .toList();
    }
}
