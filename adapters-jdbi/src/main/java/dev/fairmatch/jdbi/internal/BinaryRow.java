package dev.fairmatch.jdbi.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;

/** One row in COPY's binary format. Its fields are read once each, in order, as exactly the types that they have. */
public final class BinaryRow {
    static final long EPOCH_DAY = LocalDate.of(2000, 1, 1).toEpochDay();

    private static final int FILE_HEADER_BYTES = 19;

    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private boolean isFirst = true;

    BinaryRow() {}

    /** The server sends a row in each message. False for the last, which holds none. */
    boolean load(byte[] message) {
        bytes = ByteBuffer.wrap(message).position(isFirst ? FILE_HEADER_BYTES : 0);
        isFirst = false;
        return bytes.getShort() >= 0;
    }

    /** Passes over the next field if it is null, and says whether it was. */
    public boolean skipsNull() {
        boolean isNull = bytes.getInt(bytes.position()) < 0;
        if (isNull) {
            bytes.getInt();
        }
        return isNull;
    }

    public String text() {
        int length = bytes.getInt();
        bytes.position(bytes.position() + length);
        return new String(bytes.array(), bytes.position() - length, length, StandardCharsets.UTF_8);
    }

    public byte[] bytes() {
        byte[] value = new byte[bytes.getInt()];
        bytes.get(value);
        return value;
    }

    public boolean bool() {
        return field().get() != 0;
    }

    public int integer() {
        return field().getInt();
    }

    public long bigint() {
        return field().getLong();
    }

    public double real() {
        return field().getDouble();
    }

    public LocalDate date() {
        return LocalDate.ofEpochDay(EPOCH_DAY + integer());
    }

    /** All the elements of an array of double precision, with NaN for a null. */
    public double[] reals() {
        double[] values = new double[arrayLength()];
        Arrays.setAll(values, i -> skipsNull() ? Double.NaN : real());
        return values;
    }

    /** All the elements of an array of real, which must hold no null. */
    public float[] floats() {
        float[] values = new float[arrayLength()];
        for (int i = 0; i < values.length; i++) {
            values[i] = field().getFloat();
        }
        return values;
    }

    /** Reads up to an array's first element. */
    private int arrayLength() {
        int dimensions = field().getInt();
        bytes.position(bytes.position() + 2 * Integer.BYTES);
        int count = Math.min(1, dimensions);
        for (int i = 0; i < dimensions; i++) {
            count *= bytes.getInt();
            bytes.getInt();
        }
        return count;
    }

    private ByteBuffer field() {
        bytes.getInt();
        return bytes;
    }
}
