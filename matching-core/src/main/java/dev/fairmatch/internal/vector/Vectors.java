package dev.fairmatch.internal.vector;

import java.util.Arrays;

/** Vectors of one length, row after row in one array. The array is shared, and must not change once wrapped. */
public final class Vectors {
    private static final int MAX_VALUES = 2_000_000_000;

    private final float[] values;
    private final int dimensions;

    public Vectors(float[] values, int dimensions) {
        this.values = values;
        this.dimensions = dimensions;
    }

    /** Allocates the array for that many rows, or refuses if no array could hold them. */
    public static float[] allocate(int rows, int dimensions) {
        if ((long) rows * dimensions > MAX_VALUES) {
            throw new IllegalArgumentException(
                    rows + " vectors of " + dimensions + " numbers pass the limit of " + MAX_VALUES + " in all");
        }
        return new float[rows * dimensions];
    }

    /** Scales a vector to length 1. A zero vector has no direction, and stays zero. */
    public static double[] unit(double[] vector) {
        return unit(vector, new double[vector.length]);
    }

    /** The same, into an array of that length, which may be the vector itself. */
    public static double[] unit(double[] vector, double[] unit) {
        double largest = 0;
        for (double value : vector) {
            largest = Math.max(largest, Math.abs(value));
        }
        if (largest == 0) {
            Arrays.fill(unit, 0);
            return unit;
        }
        // Squares of the raw values could overflow or vanish.
        double scale = Math.scalb(1.0, -Math.getExponent(largest));
        double squares = 0;
        for (int i = 0; i < unit.length; i++) {
            unit[i] = vector[i] * scale;
            squares += unit[i] * unit[i];
        }
        double inverseLength = 1 / Math.sqrt(squares);
        for (int i = 0; i < unit.length; i++) {
            unit[i] *= inverseLength;
        }
        return unit;
    }

    /** From -1 to 1; 0 if either is a zero vector. */
    public static double cosine(double[] a, double[] b) {
        double dot = 0;
        double aSquares = 0;
        double bSquares = 0;
        for (int i = 0; i < a.length; i++) {
            dot += a[i] * b[i];
            aSquares += a[i] * a[i];
            bSquares += b[i] * b[i];
        }
        double product = aSquares * bSquares;
        if (Math.min(aSquares, bSquares) > 1e-150 && product < Double.MAX_VALUE) {
            return Math.max(-1, Math.min(1, dot / Math.sqrt(product)));
        }
        // The squares overflowed or vanished.
        boolean hasZero = Arrays.stream(a).allMatch(value -> value == 0)
                || Arrays.stream(b).allMatch(value -> value == 0);
        return hasZero ? 0 : cosine(unit(a), unit(b));
    }

    /** The Euclidean distance between two points, each somewhere in an array. */
    public static double distance(double[] a, int aStart, double[] b, int bStart, int dimensions) {
        double squares = 0;
        for (int i = 0; i < dimensions; i++) {
            double difference = a[aStart + i] - b[bStart + i];
            squares += difference * difference;
        }
        return Math.sqrt(squares);
    }

    /** A copy of these rows, in this order. */
    public Vectors select(int[] rows) {
        float[] selected = allocate(rows.length, dimensions);
        for (int i = 0; i < rows.length; i++) {
            System.arraycopy(values, start(rows[i]), selected, i * dimensions, dimensions);
        }
        return new Vectors(selected, dimensions);
    }

    int rows() {
        return values.length / dimensions;
    }

    public int dimensions() {
        return dimensions;
    }

    /** Products of floats are exact in a double, and the order of the sums is fixed, so every JVM agrees. */
    public double dot(int row, Vectors other, int otherRow) {
        return dot(row, other, otherRow, dimensions);
    }

    /** The same over only the first so many dimensions. */
    public double dot(int row, Vectors other, int otherRow, int count) {
        float[] left = values;
        float[] right = other.values;
        int leftStart = start(row);
        int rightStart = start(otherRow);
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += (double) left[leftStart + i] * right[rightStart + i];
        }
        return sum;
    }

    /** To within {@link Kernel#margin}. */
    public float roughDot(int row, Vectors other, int otherRow) {
        float[] left = values;
        float[] right = other.values;
        int leftStart = start(row);
        int rightStart = start(otherRow);
        float sum = 0;
        int i = 0;
        for (; i + 3 < dimensions; i += 4) {
            int a = leftStart + i;
            int b = rightStart + i;
            sum += (left[a] * right[b] + left[a + 1] * right[b + 1])
                    + (left[a + 2] * right[b + 2] + left[a + 3] * right[b + 3]);
        }
        for (; i < dimensions; i++) {
            sum += left[leftStart + i] * right[rightStart + i];
        }
        return sum;
    }

    /** Starts to bring a row into the cache. The result means nothing, but must be stored, or the reads are optimised away. */
    public float touch(int row) {
        return values[start(row)] + values[start(row + 1) - 1];
    }

    public double length(int row) {
        return Math.sqrt(dot(row, this, row));
    }

    public boolean equalRows(int a, int b) {
        return Arrays.equals(values, start(a), start(a + 1), values, start(b), start(b + 1));
    }

    public int hashOfRow(int row) {
        int hash = 0;
        for (int i = start(row); i < start(row + 1); i++) {
            hash = Integer.rotateLeft(hash, 13) * 0x9E3779B1 + Float.floatToRawIntBits(values[i]);
        }
        return hash;
    }

    float[] row(int row) {
        return Arrays.copyOfRange(values, start(row), start(row + 1));
    }

    /** Copies a row to every {@code stride}th element of an array. */
    void spread(int row, float[] into, int first, int stride) {
        for (int i = 0; i < dimensions; i++) {
            into[first + i * stride] = values[start(row) + i];
        }
    }

    float[] values() {
        return values;
    }

    int start(int row) {
        return row * dimensions;
    }
}
