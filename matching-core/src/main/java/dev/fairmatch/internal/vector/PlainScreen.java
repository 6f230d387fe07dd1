package dev.fairmatch.internal.vector;

import java.util.Arrays;

/**
 * Screens with loops that HotSpot vectorises by itself. It does so only when every array is read at the same index, and
 * gains little on a short loop. So runs are first copied end to end onto a page, which all askers then pass over.
 */
final class PlainScreen implements Sieve.Screen {
    private static final int PAGE_LANES = 512;
    private static final int DIMENSIONS_PER_PASS = 4;

    /** The lead of every lane that falls short, so that {@link Arrays#mismatch}, which is vectorised too, finds the rest. */
    private static final float SHORT = -Float.MIN_NORMAL;

    private final Lanes all;
    private final Askers askers;
    private final Sieve.Survivors survivors;
    private final Lanes page;
    private final int[] laneAt;
    private final float[] scores;
    private final float[] leads;
    private final float[] allShort;
    private int size;

    /** Keys by dimension. */
    static final class Lanes {
        final float[][] columns;
        final float[] biases;
        final float[] thresholds;

        Lanes(int dimensions, int count) {
            this.columns = new float[dimensions][count];
            this.biases = new float[count];
            this.thresholds = new float[count];
        }
    }

    PlainScreen(Lanes all, Askers askers, Sieve.Survivors survivors) {
        int capacity = Math.min(PAGE_LANES, all.biases.length);
        this.all = all;
        this.askers = askers;
        this.survivors = survivors;
        this.page = new Lanes(all.columns.length, capacity);
        this.laneAt = new int[capacity];
        this.scores = new float[capacity];
        this.leads = new float[capacity];
        this.allShort = new float[capacity];
        Arrays.fill(allShort, SHORT);
    }

    @Override
    public void over(int[] places, Runs runs) {
        byPage(runs, () -> screenPage(places));
    }

    Sieve.Sampler sampler() {
        Peaks peaks = new Peaks(askers.rows.length);
        return peaks.raisedBy((places, runs) -> byPage(runs, () -> samplePage(places, peaks)));
    }

    private void byPage(Runs runs, Runnable pass) {
        for (int run = 0; run < runs.size(); run++) {
            for (int lane = runs.from(run); lane < runs.to(run); ) {
                int count = Math.min(runs.to(run) - lane, laneAt.length - size);
                append(lane, count);
                lane += count;
                if (size == laneAt.length || lane == runs.to(runs.size() - 1)) {
                    pass.run();
                    size = 0;
                }
            }
        }
    }

    private void append(int from, int count) {
        for (int i = 0; i < all.columns.length; i++) {
            System.arraycopy(all.columns[i], from, page.columns[i], size, count);
        }
        System.arraycopy(all.biases, from, page.biases, size, count);
        System.arraycopy(all.thresholds, from, page.thresholds, size, count);
        for (int i = 0; i < count; i++) {
            laneAt[size++] = from + i;
        }
    }

    private void screenPage(int[] places) {
        for (int place : places) {
            score(askers.rows[place]);
            findLeads(leads, scores, page.thresholds, askers.thresholds[place], size);
            for (int at = nextLead(0); at < size; at = nextLead(at + 1)) {
                if (scores[at] >= askers.thresholds[place] || scores[at] >= page.thresholds[at]) {
                    survivors.survived(place, laneAt[at], scores[at]);
                    page.thresholds[at] = all.thresholds[laneAt[at]];
                }
            }
        }
    }

    private void samplePage(int[] places, Peaks peaks) {
        for (int place : places) {
            score(askers.rows[place]);
            for (int at = 0; at < size; at++) {
                peaks.raise(place, at, scores[at]);
            }
        }
    }

    private void score(int row) {
        float[] values = askers.queries.values();
        int start = askers.queries.start(row);
        float[][] columns = page.columns;
        System.arraycopy(page.biases, 0, scores, 0, size);
        for (int i = 0; i < columns.length; i += DIMENSIONS_PER_PASS) {
            // A last, short pass repeats a column with weight zero.
            int left = columns.length - i;
            float q0 = values[start + i];
            float q1 = left > 1 ? values[start + i + 1] : 0;
            float q2 = left > 2 ? values[start + i + 2] : 0;
            float q3 = left > 3 ? values[start + i + 3] : 0;
            float[] c1 = columns[left > 1 ? i + 1 : i];
            float[] c2 = columns[left > 2 ? i + 2 : i];
            float[] c3 = columns[left > 3 ? i + 3 : i];
            add(scores, size, q0, columns[i], q1, c1, q2, c2, q3, c3);
        }
    }

    private int nextLead(int from) {
        int found = Arrays.mismatch(leads, from, size, allShort, from, size);
        return found < 0 ? size : from + found;
    }

    // Not Math.fma, which is hundreds of times slower on a processor without the instruction.
    private static void add(
            float[] scores,
            int size,
            float q0,
            float[] c0,
            float q1,
            float[] c1,
            float q2,
            float[] c2,
            float q3,
            float[] c3) {
        for (int at = 0; at < size; at++) {
            scores[at] += (q0 * c0[at] + q1 * c1[at]) + (q2 * c2[at] + q3 * c3[at]);
        }
    }

    private static void findLeads(float[] leads, float[] scores, float[] own, float threshold, int size) {
        for (int at = 0; at < size; at++) {
            leads[at] = Math.max(scores[at] - Math.min(threshold, own[at]), SHORT);
        }
    }
}
