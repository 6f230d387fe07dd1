package dev.fairmatch.internal.vector;

import java.util.Arrays;

/**
 * The kernel for a JVM with no flags. It stores a page of keys as one array per dimension, because HotSpot vectorises
 * a loop only when every array in it is read at the same index.
 */
final class PlainKernel implements Kernel {
    private static final int PAGE_LANES = 1024;
    private static final int DIMENSIONS_PER_PASS = 4;

    @Override
    public String name() {
        return "plain";
    }

    @Override
    public Panel pack(Vectors keys, float[] biases, int[] rows) {
        int dimensions = keys.dimensions();
        float[][][] pages = new float[(rows.length + PAGE_LANES - 1) / PAGE_LANES][][];
        Arrays.setAll(pages, page -> new float[dimensions + 1][Math.min(PAGE_LANES, rows.length - page * PAGE_LANES)]);
        for (int lane = 0; lane < rows.length; lane++) {
            float[][] columns = pages[lane / PAGE_LANES];
            for (int i = 0; i < dimensions; i++) {
                columns[i][lane % PAGE_LANES] = keys.values()[keys.start(rows[lane]) + i];
            }
            columns[dimensions][lane % PAGE_LANES] = biases[rows[lane]];
        }
        return new Pages(pages, dimensions);
    }

    /** Each page has a column per dimension, then one of biases. */
    private static final class Pages implements Panel {
        private final float[][][] pages;
        private final int dimensions;

        Pages(float[][][] pages, int dimensions) {
            this.pages = pages;
            this.dimensions = dimensions;
        }

        @Override
        public void strike(int lane) {
            pages[lane / PAGE_LANES][dimensions][lane % PAGE_LANES] = Float.NEGATIVE_INFINITY;
        }

        @Override
        public void screen(Askers askers, int[] places, int from, int to, Survivors survivors) {
            float[] scores = new float[PAGE_LANES];
            for (int first = from - from % PAGE_LANES; first < to; first += PAGE_LANES) {
                int low = Math.max(from - first, 0);
                int high = Math.min(to - first, PAGE_LANES);
                for (int place : places) {
                    score(askers.queries.values(), askers.start(place), pages[first / PAGE_LANES], low, high, scores);
                    int lane = askers.nextReaching(place, scores, low, high);
                    while (lane < high) {
                        survivors.survived(place, first + lane);
                        lane = askers.nextReaching(place, scores, lane + 1, high);
                    }
                }
            }
        }

        private void score(float[] queries, int start, float[][] columns, int low, int high, float[] scores) {
            System.arraycopy(columns[dimensions], low, scores, low, high - low);
            for (int i = 0; i < dimensions; i += DIMENSIONS_PER_PASS) {
                // A last, short pass repeats a column with weight zero.
                int left = dimensions - i;
                float q0 = queries[start + i];
                float q1 = left > 1 ? queries[start + i + 1] : 0;
                float q2 = left > 2 ? queries[start + i + 2] : 0;
                float q3 = left > 3 ? queries[start + i + 3] : 0;
                float[] c1 = columns[left > 1 ? i + 1 : i];
                float[] c2 = columns[left > 2 ? i + 2 : i];
                float[] c3 = columns[left > 3 ? i + 3 : i];
                add(scores, low, high, q0, columns[i], q1, c1, q2, c2, q3, c3);
            }
        }

        // Not Math.fma, which is hundreds of times slower on a processor without the instruction.
        private static void add(
                float[] scores,
                int low,
                int high,
                float q0,
                float[] c0,
                float q1,
                float[] c1,
                float q2,
                float[] c2,
                float q3,
                float[] c3) {
            for (int lane = low; lane < high; lane++) {
                scores[lane] += (q0 * c0[lane] + q1 * c1[lane]) + (q2 * c2[lane] + q3 * c3[lane]);
            }
        }
    }
}
