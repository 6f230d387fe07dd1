package dev.fairmatch.internal.vector;

/**
 * Gets a sieve's loop compiled sooner. Vector API code is a thousand times slower until then, and HotSpot waits for
 * thousands of calls. So each of the first real calls is followed by many that have nothing to do.
 */
final class Priming {
    private static final int REAL_CALLS = 400;
    private static final int IDLE_CALLS = 250;

    /** Threads share it without a lock, since a lost count does no harm. */
    private int realCalls;

    /** How many idle calls should follow this real one. */
    int idleCalls() {
        if (realCalls >= REAL_CALLS) {
            return 0;
        }
        realCalls++;
        return IDLE_CALLS;
    }
}
