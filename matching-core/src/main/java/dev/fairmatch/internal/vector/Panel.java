package dev.fairmatch.internal.vector;

/** Keys laid out for one {@link Kernel}, one per lane. Any number of threads may use a panel at once. */
public interface Panel {
    /**
     * Reports each lane in {@code [from, to)} whose {@code query·key + bias} reaches an asker's threshold.
     *
     * @param places which of the askers to screen for
     */
    void screen(Askers askers, int[] places, int from, int to, Survivors survivors);

    /** Stops a lane from surviving. Only a hint: a screen on another thread may still report it. */
    void strike(int lane);

    /** Receives what passes a screen. It may raise that asker's threshold. */
    @FunctionalInterface
    interface Survivors {
        void survived(int place, int lane);
    }
}
