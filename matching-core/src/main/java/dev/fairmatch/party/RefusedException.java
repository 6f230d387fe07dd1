package dev.fairmatch.party;

/** A command does not fit the state of its service, or its request id was used for another. Nothing has changed. */
public final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public RefusedException(String message) {
        super(message);
    }
}
