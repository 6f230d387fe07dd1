package dev.fairmatch.jdbi.internal;

import dev.fairmatch.jdbi.DatabaseException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.time.LocalDate;
import org.postgresql.copy.CopyIn;

/** Writes rows in COPY's binary format. Each field must have exactly its column's type. */
public final class BinaryRows {
    private static final byte[] SIGNATURE = "PGCOPY\n\377\r\n\0".getBytes(StandardCharsets.ISO_8859_1);
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int MAX_ROW_BYTES = 1 << 13;

    private final CopyIn copy;
    private final ByteBuffer bytes =
            ByteBuffer.allocate(BUFFER_BYTES).put(SIGNATURE).putLong(0);

    BinaryRows(CopyIn copy) {
        this.copy = copy;
    }

    /** Starts a row, of at most 8 kB. */
    public BinaryRows row(int fields) {
        if (bytes.remaining() < MAX_ROW_BYTES) {
            flush();
        }
        bytes.putShort((short) fields);
        return this;
    }

    public BinaryRows text(byte[] utf8) {
        bytes.putInt(utf8.length).put(utf8);
        return this;
    }

    public BinaryRows integer(int value) {
        bytes.putInt(Integer.BYTES).putInt(value);
        return this;
    }

    public BinaryRows bigint(long value) {
        bytes.putInt(Long.BYTES).putLong(value);
        return this;
    }

    public BinaryRows real(double value) {
        bytes.putInt(Double.BYTES).putDouble(value);
        return this;
    }

    public BinaryRows date(LocalDate date) {
        return integer((int) (date.toEpochDay() - BinaryRow.EPOCH_DAY));
    }

    void end() {
        row(-1).flush();
    }

    private void flush() {
        try {
            copy.writeToCopy(bytes.array(), 0, bytes.position());
            bytes.clear();
        } catch (SQLException e) {
            throw new DatabaseException(e);
        }
    }
}
