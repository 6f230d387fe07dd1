package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Vectors;
import dev.fairmatch.matching.internal.snapshot.Snapshot;

/**
 * The best candidates offered so far to each of some askers, who are known by their place. The order of offers doesn't matter.
 *
 * <p>A kernel's scores are rough. Two that are too close to tell apart are settled by their final scores, so the order is
 * always the true one.
 */
final class TopLists {
    final int[] askers;

    private final Snapshot snapshot;
    private final int depth;
    private final boolean isRough;

    /**
     * Each cell holds a float and an int, so that a list lies in few cache lines. A list's first cell has the lead that leaves
     * no doubt, and the list's size. The rest have a rough score and a candidate.
     */
    private final long[] cells;
    /** In step with the cells; empty if scores are rough. */
    private final double[] finalScores;

    /** Takes a kernel's scores for a vector scorer, and otherwise final scores. */
    TopLists(Snapshot snapshot, int[] askers, int depth) {
        this.snapshot = snapshot;
        this.askers = askers;
        this.depth = depth;
        this.isRough = snapshot.vectorScores().isPresent();
        this.cells = new long[Math.multiplyExact(askers.length, depth + 1)];
        this.finalScores = new double[isRough ? 0 : cells.length];
        snapshot.vectorScores().ifPresent(vectors -> {
            for (int place = 0; place < askers.length; place++) {
                cells[head(place)] = cell(Math.nextUp((float) (2 * vectors.margin(askers[place]))), 0);
            }
        });
    }

    /** Starts to bring a list into the cache; see {@link Vectors#touch}. */
    int touch(int place) {
        int head = head(place);
        return intAt(head) + intAt(head + depth / 2) + intAt(head + depth);
    }

    /** No score below this can enter the list. */
    double threshold(int place) {
        int head = head(place);
        return intAt(head) < depth ? Double.NEGATIVE_INFINITY : score(head + depth) - floatAt(head);
    }

    /** Whom the next to enter would push off the list, or {@link Snapshot#NOBODY} while it has room. */
    int last(int place) {
        return intAt(head(place)) < depth ? Snapshot.NOBODY : intAt(head(place) + depth);
    }

    boolean wouldTake(int place, int candidate, double score) {
        int head = head(place);
        return intAt(head) < depth || beats(place, candidate, score, head + depth, floatAt(head));
    }

    /** Adds a candidate who is not on the list yet, if it {@link #wouldTake} them, and says whether it did. */
    boolean offer(int place, int candidate, double score) {
        boolean isTaken = wouldTake(place, candidate, score);
        if (isTaken) {
            add(place, candidate, score);
        }
        return isTaken;
    }

    /** Adds a candidate whom the list {@link #wouldTake}, and who is not on it yet. */
    void add(int place, int candidate, double score) {
        int head = head(place);
        float doubt = floatAt(head);
        int size = Math.min(intAt(head) + 1, depth);
        cells[head] = cell(doubt, size);
        int at = head + size;
        for (; at > head + 1 && beats(place, candidate, score, at - 1, doubt); at--) {
            set(at, cells[at - 1], score(at - 1));
        }
        set(at, cell((float) score, candidate), score);
    }

    /** Best first. */
    int[] list(int place) {
        int head = head(place);
        int[] list = new int[intAt(head)];
        for (int rank = 0; rank < list.length; rank++) {
            list[rank] = intAt(head + 1 + rank);
        }
        return list;
    }

    private boolean beats(int place, int candidate, double score, int at, float doubt) {
        double lead = score - score(at);
        return lead > doubt || (lead >= -doubt && winsCloseCall(askers[place], candidate, intAt(at), lead));
    }

    private boolean winsCloseCall(int asker, int candidate, int rival, double lead) {
        return isRough ? snapshot.prefers(asker, candidate, rival) : snapshot.prefers(asker, candidate, rival, lead);
    }

    private double score(int at) {
        return isRough ? floatAt(at) : finalScores[at];
    }

    private void set(int at, long cell, double score) {
        cells[at] = cell;
        if (!isRough) {
            finalScores[at] = score;
        }
    }

    private int head(int place) {
        return place * (depth + 1);
    }

    private float floatAt(int at) {
        return Float.intBitsToFloat((int) (cells[at] >> Integer.SIZE));
    }

    private int intAt(int at) {
        return (int) cells[at];
    }

    private static long cell(float high, int low) {
        return (long) Float.floatToRawIntBits(high) << Integer.SIZE | low;
    }
}
