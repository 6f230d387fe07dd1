package dev.fairmatch.matching;

/** A {@link Stage} threw or gave an impossible answer. The message names the stage and the members. */
public final class StageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * Describes a failure.
     *
     * @param stage the stage, such as {@code scorer 'cosine'}
     * @param subject what it was asked about, such as {@code members a and b}
     */
    public StageException(String stage, String subject, Exception cause) {
        super(stage + " failed for " + subject + ": " + cause, cause);
    }
}
