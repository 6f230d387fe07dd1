package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Recommendation;
import dev.fairmatch.viewpoint.store.StoredItem;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Takes the pool nearest in topic, and orders it: opposing items first, and then by topic and difference together. */
public final class Ranking {
    public static final int POOL = 50;
    public static final double KEYWORD_FLOOR = 0.1;

    private static final double OPPOSING = 0.4;
    private static final double TOPIC_WEIGHT = 0.4;
    private static final double DIFFERENCE_WEIGHT = 0.6;

    /** In doubles, 0.7 - 0.3 is just under 0.4. */
    private static final double ROUNDING = 1e-9;

    /** Of two editions of a page, the newer is stored until later. */
    private static final Comparator<Candidate> LONGEST_KEPT_FIRST = Comparator.comparing(
                    (Candidate candidate) -> candidate.item.expiresAt())
            .reversed()
            .thenComparing(candidate -> candidate.item.id());

    private final StoredItem source;
    private final double floor;
    private final Map<String, Candidate> candidates = new HashMap<>();

    private record Candidate(StoredItem item, double similarity, double difference) {
        boolean isOpposing() {
            return difference >= OPPOSING - ROUNDING;
        }

        long score() {
            return Math.round((TOPIC_WEIGHT * similarity + DIFFERENCE_WEIGHT * difference) / ROUNDING);
        }
    }

    Ranking(StoredItem source, double floor) {
        this.source = source;
        this.floor = floor;
    }

    /** A search may find a host's article under an id of its own. */
    static boolean isSame(StoredItem source, String id, String link) {
        return source.id().equals(id) || (!link.isEmpty() && source.link().equals(link));
    }

    /** Only an item's first offer counts. */
    void offer(StoredItem item, double similarity) {
        double difference =
                Math.abs(item.assessment().viewpoint() - source.assessment().viewpoint());
        if (similarity >= floor - ROUNDING && !isSame(source, item.id(), item.link())) {
            candidates.putIfAbsent(item.id(), new Candidate(item, similarity, difference));
        }
    }

    List<Recommendation> ranked() {
        return pool().sorted(Comparator.comparing(Candidate::isOpposing)
                        .thenComparingLong(Candidate::score)
                        .reversed())
                .map(candidate -> new Recommendation(
                        candidate.item.id(),
                        candidate.item.title(),
                        candidate.item.link(),
                        candidate.item.assessment().viewpoint(),
                        candidate.similarity,
                        candidate.isOpposing()))
                .toList();
    }

    /** When the first of the items that the result is made of must be gone. */
    Instant expiresAt() {
        return pool().map(candidate -> candidate.item.expiresAt())
                .reduce(source.expiresAt(), (a, b) -> a.isBefore(b) ? a : b);
    }

    /** Items with one link are one page to a reader, so they take one place. */
    private Stream<Candidate> pool() {
        Best nearest = new Best(POOL);
        Set<String> links = new HashSet<>();
        for (Candidate candidate :
                candidates.values().stream().sorted(LONGEST_KEPT_FIRST).toList()) {
            if (candidate.item.link().isEmpty() || links.add(candidate.item.link())) {
                nearest.offer(candidate.item.id(), candidate.similarity);
            }
        }
        return nearest.ids().stream().map(id -> Objects.requireNonNull(candidates.get(id)));
    }
}
