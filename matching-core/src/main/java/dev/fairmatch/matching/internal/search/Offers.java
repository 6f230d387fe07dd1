package dev.fairmatch.matching.internal.search;

/**
 * A batch of candidates for members' lists. Each step is done for a whole batch before the next, and without branches where
 * it can be, so that the processor reads many members' data from memory at once.
 */
final class Offers {
    private static final int CAPACITY = 256;

    final int[] members = new int[CAPACITY];
    final int[] candidates = new int[CAPACITY];
    final float[] scores = new float[CAPACITY];
    int size;

    /** Receives what is read only to bring it into the cache, so that those reads are not optimised away. */
    int touched;

    /** Adds an offer if {@code count} is 1, and not if it is 0. */
    void add(int member, int candidate, float score, int count) {
        members[size] = member;
        candidates[size] = candidate;
        scores[size] = score;
        size += count;
    }

    boolean isFull() {
        return size == CAPACITY;
    }
}
