package dev.fairmatch.internal.vector;

/** Keys laid out for one {@link Kernel}, one per lane. Any number of threads may use a panel at once. */
public interface Panel {
    /** Prepares to screen for these askers. The screen is for one thread. */
    Screen screen(Askers askers, Survivors survivors);

    /**
     * Lets a lane also survive by reaching a threshold of its own, which at first is infinite. A screen on another thread may
     * still go by an earlier one.
     */
    void setThreshold(int lane, float threshold);

    /** Stops a lane with no threshold of its own from surviving. Only a hint: a screen on another thread may still report it. */
    void strike(int lane);

    /** A panel and some askers, with working space. */
    @FunctionalInterface
    interface Screen {
        /** For the askers in these places, reports each lane whose {@code query·key + bias} reaches their threshold or its own. */
        void over(int[] places, Runs runs);
    }

    /** Receives what passes a screen. It may raise that asker's threshold. */
    @FunctionalInterface
    interface Survivors {
        void survived(int place, int lane, float score);
    }
}
