package dev.fairmatch.matching;

/** Hears how a run is going, always on the thread that started it. If it throws, that is logged and the run goes on. */
@FunctionalInterface
public interface RunListener {
    /**
     * Called as each phase starts, as it advances, and as it ends.
     *
     * @param fraction from 0 to 1, never falling within a phase
     */
    void onProgress(Phase phase, double fraction);

    /** Called when a match, top-up or shortlist of everyone has its result. */
    default void onFinished(RunReport report) {}

    /** Called with what one of those is about to throw. */
    default void onFailed(RuntimeException failure) {}
}
