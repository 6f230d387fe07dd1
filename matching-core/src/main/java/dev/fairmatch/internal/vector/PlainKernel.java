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
        Page[] pages = new Page[(rows.length + PAGE_LANES - 1) / PAGE_LANES];
        Arrays.setAll(pages, page -> new Page(dimensions, Math.min(PAGE_LANES, rows.length - page * PAGE_LANES)));
        for (int lane = 0; lane < rows.length; lane++) {
            Page page = pages[lane / PAGE_LANES];
            for (int i = 0; i < dimensions; i++) {
                page.columns[i][lane % PAGE_LANES] = keys.values()[keys.start(rows[lane]) + i];
            }
            page.biases[lane % PAGE_LANES] = biases[rows[lane]];
        }
        return new Panel() {
            @Override
            public Screen screen(Askers askers, Survivors survivors) {
                float[] scores = new float[Math.min(PAGE_LANES, rows.length)];
                return (places, runs) -> {
                    for (int run = 0; run < runs.size(); run++) {
                        screenRun(pages, runs.from(run), runs.to(run), askers, places, scores, survivors);
                    }
                };
            }

            @Override
            public void setThreshold(int lane, float threshold) {
                pages[lane / PAGE_LANES].thresholds[lane % PAGE_LANES] = threshold;
            }

            @Override
            public void strike(int lane) {
                pages[lane / PAGE_LANES].biases[lane % PAGE_LANES] = Float.NEGATIVE_INFINITY;
            }
        };
    }

    private static void screenRun(
            Page[] pages, int from, int to, Askers askers, int[] places, float[] scores, Panel.Survivors survivors) {
        for (int first = from - from % PAGE_LANES; first < to; first += PAGE_LANES) {
            int low = Math.max(from - first, 0);
            int high = Math.min(to - first, PAGE_LANES);
            Page page = pages[first / PAGE_LANES];
            for (int place : places) {
                page.score(askers.queries, askers.rows[place], low, high, scores);
                int lane = page.nextReaching(scores, low, high, askers.thresholds[place]);
                while (lane < high) {
                    survivors.survived(place, first + lane, scores[lane]);
                    lane = page.nextReaching(scores, lane + 1, high, askers.thresholds[place]);
                }
            }
        }
    }

    private static final class Page {
        final float[][] columns;
        final float[] biases;
        final float[] thresholds;

        Page(int dimensions, int lanes) {
            this.columns = new float[dimensions][lanes];
            this.biases = new float[lanes];
            this.thresholds = new float[lanes];
            Arrays.fill(thresholds, Float.POSITIVE_INFINITY);
        }

        int nextReaching(float[] scores, int from, int to, float threshold) {
            for (int lane = from; lane < to; lane++) {
                if (scores[lane] >= threshold || scores[lane] >= thresholds[lane]) {
                    return lane;
                }
            }
            return to;
        }

        void score(Vectors queries, int row, int low, int high, float[] scores) {
            float[] values = queries.values();
            int start = queries.start(row);
            System.arraycopy(biases, low, scores, low, high - low);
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
