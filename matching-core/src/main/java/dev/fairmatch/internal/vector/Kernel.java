package dev.fairmatch.internal.vector;

import dev.fairmatch.internal.Workers;
import java.util.Optional;

/**
 * Finds the keys that might reach a query's threshold, in float arithmetic.
 *
 * <p>Kernels round differently, so they only screen: a caller trusts a score to within {@link #margin}, and settles
 * anything closer itself. That is why every kernel leads to the same result.
 */
public interface Kernel {
    /** {@code simd} or {@code plain}. */
    String name();

    /** Lays out the given rows of {@code keys} and {@code biases}; lane {@code i} holds {@code rows[i]}. */
    Sieve pack(Vectors keys, float[] biases, int[] rows, Workers workers);

    /**
     * A sieve that is quicker than that of {@link #pack}, but reports more lanes that fall short. Empty if this kernel has none.
     *
     * @param units the lanes, and the askers' queries too; none is longer than 1
     */
    default Optional<Sieve> packCoarsely(Vectors units, Workers workers) {
        return Optional.empty();
    }

    /**
     * Bounds the rounding error of a screened score: the textbook bound for a float sum of products in any order, with
     * room for a few more roundings by the caller, plus what can underflow.
     *
     * @param magnitude at least {@code |query| * |key| + |bias|}
     */
    static double margin(int dimensions, double magnitude) {
        return (dimensions + 8) * (Math.ulp(1f) / 2 * magnitude + Float.MIN_NORMAL);
    }

    static Kernel plain() {
        return new PlainKernel();
    }

    /** The Vector API kernel where the JVM offers it, and otherwise the plain one. */
    static Kernel fastest() {
        return SimdLoader.load().orElseGet(Kernel::plain);
    }
}
