package dev.fairmatch.internal.vector;

/** Keys laid out for one {@link Kernel}, one per lane. Any number of threads may use a sieve at once. */
public interface Sieve {
    /**
     * Prepares to report, for these askers, each lane whose {@code query·key + bias} reaches their threshold or its own,
     * to within {@link Kernel#margin}. A few others may come too, but no lane comes twice for one asker.
     */
    Screen screen(Askers askers, Survivors survivors);

    /** Prepares to note these askers' highest scores. They must have no threshold. */
    Sampler sampler(Askers askers);

    /**
     * Lets a lane also survive by reaching a threshold of its own, which at first is infinite. A screen that is under way may
     * still go by an earlier one.
     */
    void setThreshold(int lane, float threshold);

    /** Hints that a lane with no threshold of its own need not survive any more. */
    default void strike(int lane) {}

    /** Some askers, with working space for one thread. */
    @FunctionalInterface
    interface Screen {
        /** Passes the askers in these places over these lanes. */
        void over(int[] places, Runs runs);
    }

    /** Some askers, and their highest scores so far in each of several parts of a sample. */
    interface Sampler {
        /** Adds these lanes, and perhaps their neighbours, to the samples of the askers in these places. */
        void sample(int[] places, Runs runs);

        /** On the sieve's own scale, which is linear in the score. NaN for an empty sample. */
        double meanPeak(int place);
    }

    /** Receives what passes a screen. It may raise that asker's threshold. */
    @FunctionalInterface
    interface Survivors {
        void survived(int place, int lane, float score);

        /** Deals with any that were held back. A screen may call it to get fresh thresholds; its user must, at the end. */
        default void flush() {}
    }
}
