package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.VectorScores;

/**
 * Scores each pair once, for the member with the lower index, and offers it to both. The sieve must hold everyone, so
 * that a lane is a member, and a kernel's score must serve for either side. The askers must have consecutive indexes.
 */
final class TwoWaySweep implements Sweep, Sieve.Survivors {
    private final Snapshot snapshot;
    private final VectorScores scores;
    private final Sieve sieve;
    private final PairTest wanted;
    private final int firstAsker;
    private final Askers queries;
    private final SharedLists shared;
    private final Sieve.Screen screen;

    /** Those that may interest either side, with the asker as the member. */
    private final Offers pairs = new Offers();

    private final Offers oneSide = new Offers();

    TwoWaySweep(Snapshot snapshot, Sieve sieve, PairTest wanted, int firstAsker, Askers queries, SharedLists shared) {
        this.snapshot = snapshot;
        this.scores = snapshot.vectorScores().orElseThrow();
        this.sieve = sieve;
        this.wanted = wanted;
        this.firstAsker = firstAsker;
        this.queries = queries;
        this.shared = shared;
        this.screen = sieve.screen(queries, this);
    }

    @Override
    public void over(int[] places, Runs runs) {
        screen.over(places, runs);
        flush();
    }

    @Override
    public void among(int place, int[] candidates, int count) {
        for (int i = 0; i < count; i++) {
            survived(place, candidates[i], scores.roughly(firstAsker + place, candidates[i]));
        }
    }

    @Override
    public void survived(int place, int candidate, float score) {
        int asker = firstAsker + place;
        int isLater = (asker - candidate) >>> 31;
        pairs.add(asker, candidate, score, isLater & (interests(asker, score) | interests(candidate, score)));
        if (pairs.isFull()) {
            flush();
        }
    }

    @Override
    public void flush() {
        dropUnwanted();
        offer(pairs.members, pairs.candidates);
        for (int i = 0; i < oneSide.size; i++) {
            queries.raiseThreshold(oneSide.members[i] - firstAsker, shared.threshold(oneSide.members[i]));
        }
        offer(pairs.candidates, pairs.members);
        for (int i = 0; i < oneSide.size; i++) {
            sieve.setThreshold(oneSide.members[i], shared.threshold(oneSide.members[i]));
        }
        pairs.size = 0;
    }

    private void dropUnwanted() {
        for (int i = 0; i < pairs.size; i++) {
            pairs.touched += snapshot.touchPair(pairs.members[i], pairs.candidates[i]);
        }
        int count = pairs.size;
        pairs.size = 0;
        for (int i = 0; i < count; i++) {
            int asker = pairs.members[i];
            int candidate = pairs.candidates[i];
            pairs.add(asker, candidate, pairs.scores[i], wanted.test(asker, candidate) ? 1 : 0);
        }
    }

    private void offer(int[] members, int[] candidates) {
        oneSide.size = 0;
        for (int i = 0; i < pairs.size; i++) {
            oneSide.add(members[i], candidates[i], pairs.scores[i], interests(members[i], pairs.scores[i]));
        }
        shared.take(oneSide);
    }

    private int interests(int member, float score) {
        return Askers.reaches(score, shared.threshold(member));
    }
}
