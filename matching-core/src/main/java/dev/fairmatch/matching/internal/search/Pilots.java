package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/** A few members who are searched first and in full, to learn how best to search for the rest. */
final class Pilots {
    private static final int MEMBERS_PER_PILOT = 32;
    private static final int MIN_TEAMS = 6;
    private static final int MAX_TEAMS = 32;
    private static final int MIN_CANDIDATES = 1000;

    /** Neighbours, who share their candidates and so the cost of loading them. */
    private static final int TEAM = 16;

    /** A needless survivor costs a coarse sieve about what it saves on this many pairs. */
    private static final int PAIRS_PER_SURVIVOR = 1000;

    final int[] members;

    /** By member: where each pilot's threshold ended. */
    final float[] thresholds;

    private final Search search;
    private final Pool pool;

    private Pilots(Search search, Pool pool, int[] members, int depth) {
        this.search = search;
        this.pool = pool;
        this.members = members;
        this.thresholds = new float[pool.size()];
        search.forEachPartition(members, fraction -> {}, askers -> {
            TopLists top = search.top(askers, pool, PairTest.NEVER, depth);
            for (int place = 0; place < askers.length; place++) {
                thresholds[askers[place]] = (float) top.threshold(place);
            }
        });
    }

    /** Empty if the askers, or their candidates, are too few to repay them. */
    static Optional<Pilots> among(int[] askers, Search search, Pool everyone, int depth) {
        int teams = Math.min(MAX_TEAMS, askers.length / MEMBERS_PER_PILOT / TEAM);
        if (teams < MIN_TEAMS) {
            return Optional.empty();
        }
        int[] members = IntStream.range(0, teams * TEAM)
                .map(i -> askers[askers.length / teams * (i / TEAM) + i % TEAM])
                .toArray();
        long pairs = 0;
        int[] counts = search.candidateCounts(members, everyone);
        for (int member : members) {
            pairs += counts[member];
        }
        return pairs < (long) MIN_CANDIDATES * members.length
                ? Optional.empty()
                : Optional.of(new Pilots(search, everyone, members, depth));
    }

    /** False where scores lie too close together for this sieve to tell them apart. */
    boolean gainFrom(Sieve coarse, VectorScores scores) {
        LongAdder gain = new LongAdder();
        search.forEachPartition(members, fraction -> {}, askers -> {
            Askers queries = scores.askers(askers).raisedTo(member -> thresholds[member]);
            Sieve.Screen screen = coarse.screen(
                    queries,
                    (place, lane, score) -> gain.add(score < queries.threshold(place) ? -PAIRS_PER_SURVIVOR : 0));
            search.scan(askers, pool, (places, runs) -> {
                gain.add((long) places.length * runs.lanes());
                screen.over(places, runs);
            });
        });
        return gain.sum() > 0;
    }
}
