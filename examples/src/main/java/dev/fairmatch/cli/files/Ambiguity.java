package dev.fairmatch.cli.files;

/** A value has two readings, and an option would settle which. That is no fault of its row, so it is never skipped. */
final class Ambiguity extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    Ambiguity(String message) {
        super(message);
    }
}
