package dev.fairmatch.internal.vector;

/**
 * Finds the keys that might reach a query's threshold, in float arithmetic.
 *
 * <p>Kernels round differently, so they only screen: a caller lowers its thresholds by {@link #margin} and scores
 * the survivors itself. That is why every kernel leads to the same result.
 */
public interface Kernel {
    /** {@code simd} or {@code plain}. */
    String name();

    /** Lays out the given rows of {@code keys} and {@code biases}; lane {@code i} holds {@code rows[i]}. */
    Panel pack(Vectors keys, float[] biases, int[] rows);

    /**
     * Bounds the rounding error of a screened score: twice the textbook bound for a float sum in any order, plus what
     * can underflow.
     *
     * @param magnitude at least {@code |query| * |key| + |bias|}
     */
    static double margin(int dimensions, double magnitude) {
        return (dimensions + 4) * (Math.ulp(1f) * magnitude + Float.MIN_NORMAL);
    }

    static Kernel plain() {
        return new PlainKernel();
    }

    /** The Vector API kernel where the JVM offers it, and otherwise the plain one. */
    static Kernel fastest() {
        return SimdLoader.load().orElseGet(Kernel::plain);
    }
}
