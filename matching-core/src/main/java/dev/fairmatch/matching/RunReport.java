package dev.fairmatch.matching;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a run did.
 *
 * @param participants how many members took part
 * @param excluded how many were left out, for each reason that applied to anyone
 * @param served how many participants got at least one row
 * @param rows how many matches or candidates there are; a mutual pair counts twice
 * @param unknownIds how many distinct ids in blocks and history belong to no member; usually people who have left, but
 *     a large number suggests that the ids are spelt differently
 * @param kernel {@code simd} or {@code plain}; always {@code plain} for a scorer that is not a {@link VectorScorer}
 * @param times how long each phase took
 */
public record RunReport(
        int participants,
        Map<Exclusion, Integer> excluded,
        int served,
        int rows,
        int unknownIds,
        String kernel,
        Map<Phase, Duration> times) {
    public RunReport {
        excluded = Collections.unmodifiableMap(new TreeMap<>(excluded));
        times = Collections.unmodifiableMap(new TreeMap<>(times));
    }

    /** How many members the run was given. */
    public int members() {
        return participants
                + excluded.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** The time of all phases together. */
    public Duration totalTime() {
        return times.values().stream().reduce(Duration.ZERO, Duration::plus);
    }
}
