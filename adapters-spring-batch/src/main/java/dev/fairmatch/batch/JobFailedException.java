package dev.fairmatch.batch;

/** The job gave up or was stopped. The message says why, and holds no member's data. */
public final class JobFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    JobFailedException(String message) {
        super(message);
    }
}
