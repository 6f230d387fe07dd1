package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;
import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;

/** A few members who are searched first and in full, to learn how best to search for the rest. */
final class Pilots {
    private static final int MEMBERS_PER_PILOT = 32;
    private static final int MIN_TEAMS = 6;
    private static final int MAX_TEAMS = 32;
    private static final int MIN_CANDIDATES = 1000;
    /** Neighbours, who share their candidates and so the cost of loading them. */
    private static final int TEAM = 16;

    /** A needless survivor costs a coarse sieve about what it saves on this many pairs. */
    private static final int PAIRS_PER_SURVIVOR = 300;

    final int[] members;
    /** By member: where each pilot's threshold ended. */
    final float[] thresholds;

    private final Search search;
    private final Pool pool;

    Pilots(Search search, Pool everyone, int[] members, int depth) {
        this.search = search;
        this.pool = everyone;
        this.members = members;
        this.thresholds = new float[pool.size()];
        search.forEachPartition(members, askers -> {
            TopLists top = search.top(askers, pool, PairTest.NEVER, depth);
            for (int place = 0; place < askers.length; place++) {
                thresholds[askers[place]] = (float) top.threshold(place);
            }
        });
    }

    /** Nobody, if the members or their candidates are too few to repay them. */
    static int[] choose(Search search, Pool everyone) {
        int teams = Math.min(MAX_TEAMS, everyone.size() / MEMBERS_PER_PILOT / TEAM);
        int[] members = new int[teams < MIN_TEAMS ? 0 : teams * TEAM];
        Arrays.setAll(members, i -> everyone.size() / teams * (i / TEAM) + i % TEAM);
        long pairs = 0;
        int[] counts = search.candidateCounts(members, everyone);
        for (int member : members) {
            pairs += counts[member];
        }
        return pairs < (long) MIN_CANDIDATES * members.length ? new int[0] : members;
    }

    /** False where scores lie too close together for the pool's coarse sieve to tell them apart. */
    boolean gainFromSieve() {
        LongAdder gain = new LongAdder();
        search.forEachPartition(members, askers -> {
            Askers queries = search.queries(askers).raisedTo(member -> thresholds[member]);
            Sieve.Screen screen = pool.sieve()
                    .screen(
                            queries,
                            (place, lane, score) ->
                                    gain.add(score < queries.threshold(place) ? -PAIRS_PER_SURVIVOR : 0));
            search.scan(askers, pool, new Sweep() {
                @Override
                public void over(int[] places, Runs runs) {
                    gain.add((long) places.length * runs.lanes());
                    screen.over(places, runs);
                }

                @Override
                public void among(int place, int[] candidates, int count) {}
            });
        });
        return gain.sum() > 0;
    }
}
