package dev.fairmatch.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Times some jobs in turn, round after round, and prints each one's median beside the first's. */
public final class Race {
    private final String title;
    private final Map<String, Entrant> entrants = new LinkedHashMap<>();

    /** One round of a job. */
    @FunctionalInterface
    public interface Lap {
        void run(int round) throws Exception;
    }

    private record Entrant(Lap untimed, Lap timed, double scale, List<Double> millis) {}

    public Race(String title) {
        this.title = title;
    }

    public Race add(String name, Lap timed) {
        return add(name, round -> {}, timed, 1);
    }

    /** Each time is multiplied by {@code scale}, for a job that is repeated or only sampled. */
    public Race add(String name, Lap before, Lap timed, double scale) {
        entrants.put(name, new Entrant(before, timed, scale, new ArrayList<>()));
        return this;
    }

    public void run(int warmUps, int rounds) throws Exception {
        for (int round = 0; round < warmUps + rounds; round++) {
            for (Entrant entrant : entrants.values()) {
                entrant.untimed.run(round);
                long began = System.nanoTime();
                entrant.timed.run(round);
                if (round >= warmUps) {
                    entrant.millis.add((System.nanoTime() - began) / 1e6 * entrant.scale);
                }
            }
        }
        entrants.values().forEach(entrant -> Collections.sort(entrant.millis));
        double first = entrants.values().iterator().next().millis.get(rounds / 2);
        System.out.printf(Locale.ROOT, "%n%s: median, least and most milliseconds of %d rounds%n", title, rounds);
        entrants.forEach((name, entrant) -> System.out.printf(
                Locale.ROOT,
                "  %-46s %,12.3f %,12.3f %,12.3f %8.2fx%n",
                name,
                entrant.millis.get(rounds / 2),
                entrant.millis.get(0),
                entrant.millis.get(rounds - 1),
                entrant.millis.get(rounds / 2) / first));
    }
}
