package dev.fairmatch.jdbi;

/** More than 5% of the members have data that makes no sense, which points to a broken source. Nothing was published. */
public final class FaultyMembersException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public FaultyMembersException(String message) {
        super(message);
    }
}
