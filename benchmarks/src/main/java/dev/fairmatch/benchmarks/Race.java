package dev.fairmatch.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Times some jobs in turn, round after round, and prints each one's median seconds beside the first's, as the rows of a table. */
public final class Race {
    private final String title;
    private final Map<String, Entrant> entrants = new LinkedHashMap<>();

    /** One round of a job. */
    @FunctionalInterface
    public interface Lap {
        void run(int round) throws Exception;
    }

    private record Entrant(Lap untimed, Lap timed, double scale, List<Double> seconds) {}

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
                    entrant.seconds.add((System.nanoTime() - began) / 1e9 * entrant.scale);
                }
            }
        }
        entrants.values().forEach(entrant -> Collections.sort(entrant.seconds));
        String first = entrants.keySet().iterator().next();
        double firsts = entrants.values().iterator().next().seconds.get(rounds / 2);
        entrants.forEach((name, entrant) -> {
            List<Double> seconds = entrant.seconds;
            System.err.printf(Locale.ROOT, "%s: %.3g to %.3g%n", name, seconds.get(0), seconds.get(rounds - 1));
            if (!name.equals(first)) {
                double median = seconds.get(rounds / 2);
                System.out.printf(
                        Locale.ROOT,
                        "| %s: %s | %.3g | %s | %.3g | %.2f × the time |%n",
                        title,
                        name,
                        median,
                        first,
                        firsts,
                        median / firsts);
            }
        });
    }
}
