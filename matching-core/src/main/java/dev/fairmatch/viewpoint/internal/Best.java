package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.internal.Require;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** The ids with the highest scores, out of any number offered. Ties go by id, so the order of offering does not matter. */
public final class Best {
    private static final Comparator<Scored> BEST_FIRST =
            Comparator.comparingDouble(Scored::score).reversed().thenComparing(Scored::id);

    private final int limit;
    private final PriorityQueue<Scored> worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());

    private record Scored(String id, double score) {}

    public Best(int limit) {
        this.limit = Require.between(1, Integer.MAX_VALUE, limit, "limit");
    }

    public void offer(String id, double score) {
        if (score >= threshold()) {
            worstFirst.add(new Scored(id, score));
            if (worstFirst.size() > limit) {
                worstFirst.remove();
            }
        }
    }

    /** The score below which an offer changes nothing. */
    double threshold() {
        return worstFirst.size() < limit ? Double.NEGATIVE_INFINITY : worstFirst.element().score;
    }

    /** The best first. */
    public List<String> ids() {
        return worstFirst.stream().sorted(BEST_FIRST).map(Scored::id).toList();
    }
}
