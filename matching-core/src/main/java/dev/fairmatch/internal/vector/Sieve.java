package dev.fairmatch.internal.vector;

/** Finds the lanes that may interest some askers. Any number of threads may use a sieve at once. */
public interface Sieve {
    /**
     * Prepares to report, for these askers, each lane whose {@code query·key + bias} reaches their threshold or its own,
     * to within {@link Kernel#margin}. A few others may come too, but no lane comes twice for one asker.
     */
    Screen screen(Askers askers, Survivors survivors);

    /**
     * Lets a lane also survive by reaching a threshold of its own, which at first is infinite. A screen that is under way may
     * still go by an earlier one.
     */
    void setThreshold(int lane, float threshold);

    /** Some askers, with working space for one thread. */
    @FunctionalInterface
    interface Screen {
        /** Passes the askers in these places over these lanes. */
        void over(int[] places, Runs runs);
    }

    /** Receives what passes a screen. It may raise that asker's threshold. */
    @FunctionalInterface
    interface Survivors {
        void survived(int place, int lane, float score);
    }
}
