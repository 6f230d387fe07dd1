package dev.fairmatch.jdbi;

import dev.fairmatch.jdbi.internal.matching.SeenRows;
import dev.fairmatch.jdbi.writebehind.Saved;
import dev.fairmatch.jdbi.writebehind.WriteBehind;
import java.time.LocalDate;
import java.util.concurrent.CompletableFuture;

/** Records which matches members have looked at, through write-behind. Thread-safe. Close it before the database. */
public final class SeenMarks implements AutoCloseable {
    private final WriteBehind<SeenRows.Side, Boolean> marks;

    SeenMarks(WriteBehind<SeenRows.Side, Boolean> marks) {
        this.marks = marks;
    }

    /** Once the future completes, {@link Introduction#seen} is true. A mark on a pair that is not stored, or was erased, does nothing. */
    public CompletableFuture<Saved> mark(String memberId, String partnerId, LocalDate date) {
        return marks.put(new SeenRows.Side(memberId, partnerId, date), true, 0);
    }

    /** Also sees the marks that still wait on this node. */
    public boolean isSeen(String memberId, String partnerId, LocalDate date) {
        return marks.get(new SeenRows.Side(memberId, partnerId, date)).orElse(false);
    }

    @Override
    public void close() {
        marks.close();
    }
}
