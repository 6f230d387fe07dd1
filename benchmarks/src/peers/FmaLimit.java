import static jdk.incubator.vector.FloatVector.SPECIES_PREFERRED;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;

/** Prints how many float multiply-adds a second the given number of threads can do when nothing else is asked of them. */
final class FmaLimit {
    private static final int STEPS = 5_000_000;
    private static final int CHAINS = 10;

    public static void main(String[] args) {
        int threads = Integer.parseInt(args[0]);
        double best = 0;
        for (int round = 0; round < 40; round++) {
            long began = System.nanoTime();
            double sum = IntStream.range(0, threads)
                    .parallel()
                    .mapToDouble(FmaLimit::spin)
                    .sum();
            double seconds = (System.nanoTime() - began) / 1e9;
            best = Double.isNaN(sum)
                    ? best
                    : Math.max(best, 1.0 * threads * STEPS * CHAINS * SPECIES_PREFERRED.length() / seconds);
        }
        System.out.println(best);
    }

    /** More independent sums than the FMA units' latency needs. */
    private static float spin(int seed) {
        FloatVector x = FloatVector.broadcast(SPECIES_PREFERRED, seed + 0.5f);
        FloatVector a = x.add(1), b = x.add(2), c = x.add(3), d = x.add(4), e = x.add(5);
        FloatVector f = x.add(6), g = x.add(7), h = x.add(8), i = x.add(9), j = x.add(10);
        for (int step = 0; step < STEPS; step++) {
            a = x.fma(x, a);
            b = x.fma(x, b);
            c = x.fma(x, c);
            d = x.fma(x, d);
            e = x.fma(x, e);
            f = x.fma(x, f);
            g = x.fma(x, g);
            h = x.fma(x, h);
            i = x.fma(x, i);
            j = x.fma(x, j);
        }
        return a.add(b).add(c).add(d).add(e).add(f).add(g).add(h).add(i).add(j).lane(0);
    }
}
