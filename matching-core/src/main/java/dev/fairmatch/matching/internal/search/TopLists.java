package dev.fairmatch.matching.internal.search;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The best candidates offered so far to each of some askers, who are known by their place. The order of offers doesn't
 * matter, so lists from separate scans merge by offering one's entries to the other.
 *
 * <p>Scores may be rough. Two that are too close to tell apart go to a judge, so the order is always the true one.
 */
final class TopLists {
    final int[] askers;

    private final int depth;
    private final double[] doubts;
    private final Judge judge;
    private final int[] sizes;
    private final int[] candidates;
    private final double[] scores;
    /** The highest threshold that was only a guess. */
    private final double[] guesses;

    private int aim;

    /** Knows the true order. */
    @FunctionalInterface
    interface Judge {
        boolean prefers(int asker, int first, int second);
    }

    /** Each score offered for an asker must be within {@code margin} of the truth. */
    TopLists(int[] askers, int depth, IntToDoubleFunction margin, Judge judge) {
        this.askers = askers;
        this.depth = depth;
        this.doubts = Arrays.stream(askers)
                .mapToDouble(asker -> 2 * margin.applyAsDouble(asker))
                .toArray();
        this.judge = judge;
        this.sizes = new int[askers.length];
        this.candidates = new int[askers.length * depth];
        this.scores = new double[askers.length * depth];
        this.guesses = new double[askers.length];
        Arrays.fill(guesses, Double.NEGATIVE_INFINITY);
        this.aim = depth;
    }

    /** Lets {@link #threshold} follow an earlier place than the last, as a guess at where the last will end up. */
    void aimAt(int places) {
        aim = places;
    }

    void aimAtAll() {
        aim = depth;
    }

    /** The score below which candidates need not be offered. */
    double threshold(int place) {
        double threshold = floor(place, aim);
        if (aim < depth && threshold > guesses[place]) {
            guesses[place] = threshold;
        }
        return threshold;
    }

    /** The askers for whom a guess was too high, so that their lists may lack someone. */
    int[] unproven() {
        return IntStream.range(0, askers.length)
                .filter(place -> guesses[place] > floor(place, depth))
                .map(place -> askers[place])
                .toArray();
    }

    boolean wouldTake(int place, int candidate, double score) {
        return sizes[place] < depth || beats(place, candidate, score, (place + 1) * depth - 1);
    }

    /** Adds a candidate whom the list {@link #wouldTake}, and who is not on it yet. */
    void add(int place, int candidate, double score) {
        int first = place * depth;
        sizes[place] = Math.min(sizes[place] + 1, depth);
        int at = first + sizes[place] - 1;
        for (; at > first && beats(place, candidate, score, at - 1); at--) {
            candidates[at] = candidates[at - 1];
            scores[at] = scores[at - 1];
        }
        candidates[at] = candidate;
        scores[at] = score;
    }

    /** Stores each asker's list under their index. */
    void copyTo(int[][] lists) {
        for (int place = 0; place < askers.length; place++) {
            lists[askers[place]] = Arrays.copyOfRange(candidates, place * depth, place * depth + sizes[place]);
        }
    }

    /** No score below this can enter a list's first so many places. */
    private double floor(int place, int places) {
        return sizes[place] < places ? Double.NEGATIVE_INFINITY : scores[place * depth + places - 1] - doubts[place];
    }

    private boolean beats(int place, int candidate, double score, int at) {
        double lead = score - scores[at];
        return lead > doubts[place]
                || (lead >= -doubts[place] && judge.prefers(askers[place], candidate, candidates[at]));
    }
}
