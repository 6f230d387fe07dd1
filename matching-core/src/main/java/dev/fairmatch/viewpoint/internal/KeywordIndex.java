package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Keywords;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Ids by their keywords. Any number may read it at once, but only while nobody writes. */
public final class KeywordIndex {
    private final Map<String, Map<String, Double>> sharesByKeyword = new HashMap<>();

    public void add(String id, Keywords keywords) {
        double length = keywords.length();
        keywords.weights()
                .forEach((keyword, weight) -> sharesByKeyword
                        .computeIfAbsent(keyword, key -> new HashMap<>())
                        .put(id, weight / length));
    }

    void remove(String id, Keywords keywords) {
        for (String keyword : keywords.weights().keySet()) {
            sharesByKeyword.computeIfPresent(keyword, (key, shares) -> {
                shares.remove(id);
                return shares.isEmpty() ? null : shares;
            });
        }
    }

    /** In the order of {@link Keywords#overlap}, and then of id. */
    public List<String> mostOverlapping(Keywords keywords, int limit, Predicate<String> isWanted) {
        Map<String, Double> overlaps = new HashMap<>();
        keywords.weights()
                .forEach((keyword, weight) -> sharesByKeyword
                        .getOrDefault(keyword, Map.of())
                        .forEach((id, share) -> overlaps.merge(id, weight * share, Double::sum)));
        Best best = new Best(limit);
        overlaps.forEach((id, overlap) -> {
            if (isWanted.test(id)) {
                best.offer(id, overlap);
            }
        });
        return best.ids();
    }
}
