package dev.fairmatch.matching.internal.search;

import dev.fairmatch.matching.internal.snapshot.Ties;
import java.util.Arrays;

/**
 * The best candidates offered so far to each of some askers, who are known by their place. The order of offers doesn't
 * matter, so lists from separate scans merge by offering one's entries to the other.
 */
final class TopLists {
    final int[] askers;

    private final int depth;
    private final Ties ties;
    private final int[] sizes;
    private final int[] candidates;
    private final double[] scores;

    TopLists(int[] askers, int depth, Ties ties) {
        this.askers = askers;
        this.depth = depth;
        this.ties = ties;
        this.sizes = new int[askers.length];
        this.candidates = new int[askers.length * depth];
        this.scores = new double[askers.length * depth];
    }

    boolean isFull(int place) {
        return sizes[place] == depth;
    }

    /** Who would drop off a full list. */
    int lastCandidate(int place) {
        return candidates[(place + 1) * depth - 1];
    }

    double lastScore(int place) {
        return scores[(place + 1) * depth - 1];
    }

    /** Offers a candidate who is not on the list yet. */
    void offer(int place, int candidate, double score) {
        int first = place * depth;
        int at = first + sizes[place];
        if (!isFull(place)) {
            sizes[place]++;
        } else if (beats(place, candidate, score, at - 1)) {
            at--;
        } else {
            return;
        }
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

    private boolean beats(int place, int candidate, double score, int at) {
        return score > scores[at] || (score == scores[at] && ties.favours(askers[place], candidate, candidates[at]));
    }
}
