package dev.fairmatch.internal.vector;

/** Keys laid out for one {@link Kernel}, one per lane. */
public interface Panel extends Sieve {
    /** Prepares to add lanes, and perhaps their neighbours, to those behind {@link Askers#meanPeak}. For askers with no threshold. */
    Screen sampler(Askers askers);

    /** Stops a lane with no threshold of its own from surviving. Only a hint: a screen that is under way may still report it. */
    void strike(int lane);
}
