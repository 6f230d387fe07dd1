package dev.fairmatch.internal.vector;

import java.util.Arrays;

/** Runs of lanes, in rising order. Meant to be cleared and filled again. */
public final class Runs {
    private int[] edges = new int[16];
    private int size;

    public void clear() {
        size = 0;
    }

    /** Adds {@code [from, to)}, which must not be empty, nor start or end before the last run does. */
    public void cover(int from, int to) {
        if (size == 0 || from > to(size - 1)) {
            if (2 * size == edges.length) {
                edges = Arrays.copyOf(edges, 2 * edges.length);
            }
            edges[2 * size++] = from;
        }
        edges[2 * size - 1] = to;
    }

    public int size() {
        return size;
    }

    public int lanes() {
        int lanes = 0;
        for (int run = 0; run < size; run++) {
            lanes += to(run) - from(run);
        }
        return lanes;
    }

    public int from(int run) {
        return edges[2 * run];
    }

    public int to(int run) {
        return edges[2 * run + 1];
    }
}
