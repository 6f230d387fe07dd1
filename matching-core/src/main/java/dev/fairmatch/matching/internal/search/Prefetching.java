package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.internal.snapshot.Snapshot;

/**
 * Holds survivors back for a moment and reads their members from memory all at once. A host's filter then finds them in the
 * cache, where it would have waited for each in turn, which is most of what a simple filter costs.
 */
final class Prefetching implements Sieve.Survivors {
    private static final int BATCH = 32;

    private final Snapshot snapshot;
    private final TopLists lists;
    private final Sieve.Survivors next;
    private final int[] places = new int[BATCH];
    private final int[] members = new int[BATCH];
    private final float[] scores = new float[BATCH];
    private final Member[] fetched = new Member[BATCH];
    private int size;

    @SuppressWarnings("UnusedVariable") // Written so that the reads are not optimised away.
    private int sink;

    /** A lane must be a member. */
    Prefetching(Snapshot snapshot, TopLists lists, Sieve.Survivors next) {
        this.lists = lists;
        this.snapshot = snapshot;
        this.next = next;
    }

    @Override
    public void survived(int place, int lane, float score) {
        places[size] = place;
        members[size] = lane;
        scores[size] = score;
        if (++size == BATCH) {
            flush();
        }
    }

    void flush() {
        for (int i = 0; i < size; i++) {
            sink += lists.touch(members[i]);
        }
        if (snapshot.hasHostFilters()) {
            for (int i = 0; i < size; i++) {
                fetched[i] = snapshot.participant(members[i]).member();
            }
            for (int i = 0; i < size; i++) {
                sink += fetched[i].id().hashCode() + fetched[i].attributes().size();
            }
        }
        for (int i = 0; i < size; i++) {
            next.survived(places[i], members[i], scores[i]);
        }
        size = 0;
    }
}
