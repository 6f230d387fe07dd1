package dev.fairmatch.matching;

/**
 * A step of a run that the host can replace.
 *
 * <p>Stages are called from many threads, in no set order, and perhaps more than once for a pair. So they must be
 * thread-safe and pure: no I/O, clock or randomness. One that throws fails the run with a {@link StageException}.
 */
public interface Stage {
    /** What errors call this stage. */
    default String name() {
        return "custom";
    }

    /** Text that differs whenever this stage's settings do, and is the same on every machine. By default, the name. */
    default String fingerprint() {
        return name();
    }
}
