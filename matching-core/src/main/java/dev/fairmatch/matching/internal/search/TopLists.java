package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Vectors;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;

/**
 * The best candidates offered so far to each of some askers, who are known by their place. The order of offers doesn't
 * matter, so lists from separate scans merge by offering one's entries to the other.
 *
 * <p>A kernel's scores are rough. Two that are too close to tell apart are settled by their final scores, so the order is
 * always the true one.
 */
final class TopLists {
    final int[] askers;

    private final Snapshot snapshot;
    private final int depth;
    private final double[] doubts;
    private final int[] sizes;
    private final int[] candidates;
    /** Only one of these is filled. A kernel's scores are floats, and everyone's lists together are large. */
    private final float[] roughScores;

    private final double[] finalScores;
    private final boolean isRough;

    /** Receives a list's entries. */
    @FunctionalInterface
    interface Entries {
        void accept(int asker, int candidate, double score);
    }

    /** Takes a kernel's scores for a vector scorer, and otherwise final scores. */
    TopLists(Snapshot snapshot, int[] askers, int depth) {
        this.snapshot = snapshot;
        this.askers = askers;
        this.depth = depth;
        this.doubts = new double[askers.length];
        snapshot.vectorScores().ifPresent(vectors -> Arrays.setAll(doubts, place -> 2 * vectors.margin(askers[place])));
        this.sizes = new int[askers.length];
        this.candidates = new int[Math.multiplyExact(askers.length, depth)];
        this.isRough = snapshot.vectorScores().isPresent();
        this.roughScores = new float[isRough ? candidates.length : 0];
        this.finalScores = new double[isRough ? 0 : candidates.length];
    }

    /** Starts to bring a list into the cache; see {@link Vectors#touch}. */
    int touch(int place) {
        int last = (place + 1) * depth - 1;
        return sizes[place]
                + candidates[place * depth]
                + candidates[last]
                + (int) (score(place * depth) + score(last) + doubts[place]);
    }

    /** No score below this can enter the list. */
    double threshold(int place) {
        return sizes[place] < depth ? Double.NEGATIVE_INFINITY : score((place + 1) * depth - 1) - doubts[place];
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
            set(at, candidates[at - 1], score(at - 1));
        }
        set(at, candidate, score);
    }

    void forEach(Entries entries) {
        for (int place = 0; place < askers.length; place++) {
            for (int at = place * depth; at < place * depth + sizes[place]; at++) {
                entries.accept(askers[place], candidates[at], score(at));
            }
        }
    }

    /** Stores each asker's list under their index. */
    void copyTo(int[][] lists) {
        for (int place = 0; place < askers.length; place++) {
            lists[askers[place]] = Arrays.copyOfRange(candidates, place * depth, place * depth + sizes[place]);
        }
    }

    private boolean beats(int place, int candidate, double score, int at) {
        double lead = score - score(at);
        if (!isRough) {
            return snapshot.prefers(askers[place], candidate, candidates[at], lead);
        }
        return lead > doubts[place]
                || (lead >= -doubts[place] && snapshot.prefers(askers[place], candidate, candidates[at]));
    }

    private double score(int at) {
        return isRough ? roughScores[at] : finalScores[at];
    }

    private void set(int at, int candidate, double score) {
        candidates[at] = candidate;
        if (isRough) {
            roughScores[at] = (float) score;
        } else {
            finalScores[at] = score;
        }
    }
}
