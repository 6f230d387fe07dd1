package dev.fairmatch.jdbi.internal;

import dev.fairmatch.jdbi.DatabaseException;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs work so that it happens whole or not at all. Work that loses a race is undone and run again. */
public interface Transactions {
    /** Throws {@link DatabaseException} for every failure of the database. */
    <T> T run(Isolation isolation, Function<Sql, T> work);

    default void write(Consumer<Sql> work) {
        run(Isolation.LATEST, sql -> {
            work.accept(sql);
            return true;
        });
    }

    /** For work that is one statement, and so may do without a transaction. */
    default <T> T query(Function<Sql, T> work) {
        return read(work);
    }

    default <T> T read(Function<Sql, T> work) {
        return run(Isolation.READ_ONLY_SNAPSHOT, work);
    }
}
