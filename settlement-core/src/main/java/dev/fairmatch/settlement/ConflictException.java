package dev.fairmatch.settlement;

/** Something that can be recorded only once was given again with other content. Nothing has changed. */
public final class ConflictException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public ConflictException(String message) {
        super(message);
    }
}
