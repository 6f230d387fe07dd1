package dev.fairmatch.benchmarks.viewpoint;

import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.Recommendations;
import dev.fairmatch.viewpoint.internal.ThreadPerCall;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;

/** Times fresh requests, alone and many at once, against their longest chain of dependent calls. Each round has an empty store. */
final class Latency {
    private static final Duration DELAY = Duration.ofMillis(200);
    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 5;
    private static final int TOP = 5;

    private Latency() {}

    static void print(int requests) throws Exception {
        System.out.println("JDK " + Runtime.version() + "; medians of " + ROUNDS + " rounds");
        for (int dimensions : new int[] {1536, 384, 0}) {
            // Look-up, analysis, search, scoring, and perhaps embedding.
            long chain = DELAY.toMillis() * (dimensions == 0 ? 4 : 5);
            double together = median(requests, dimensions);
            double alone = median(1, dimensions);
            System.out.printf(
                    Locale.ROOT,
                    "%s: chain %d ms; one request %.0f ms (%.2f x); %,d at once %.0f ms (%.2f x)%n",
                    dimensions == 0 ? "keywords only" : dimensions + " dimensions",
                    chain,
                    alone,
                    alone / chain,
                    requests,
                    together,
                    together / chain);
        }
    }

    private static double median(int requests, int dimensions) throws Exception {
        double[] millis = new double[WARM_UPS + ROUNDS];
        for (int round = 0; round < millis.length; round++) {
            millis[round] = round(requests, dimensions);
        }
        Arrays.sort(millis, WARM_UPS, millis.length);
        return millis[WARM_UPS + ROUNDS / 2];
    }

    private static double round(int requests, int dimensions) throws Exception {
        SlowProviders providers = new SlowProviders(DELAY, dimensions);
        OpposingViews.Builder builder = OpposingViews.builder(providers)
                .videos(providers)
                .source(providers)
                .callsAtOnce(3 * requests);
        OpposingViews views = (dimensions == 0 ? builder : builder.embedder(providers)).build();
        Executor readers = new ThreadPerCall();
        List<FutureTask<Recommendations>> answers = IntStream.range(0, requests)
                .mapToObj(video -> new FutureTask<>(() -> views.forVideo(SlowProviders.link(video), TOP)))
                .toList();
        long start = System.nanoTime();
        answers.forEach(readers::execute);
        for (FutureTask<Recommendations> answer : answers) {
            Recommendations result = answer.get();
            if (result.isPartial() || result.items().size() < TOP || result.servedBy() != Recommendations.Cache.NONE) {
                throw new IllegalStateException("not a whole, fresh result: " + result);
            }
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
