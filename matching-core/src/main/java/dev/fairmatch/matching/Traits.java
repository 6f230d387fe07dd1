package dev.fairmatch.matching;

import dev.fairmatch.internal.vector.Vectors;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One member's test results, made by {@link TraitSet#of}. Immutable. */
public final class Traits {
    private final TraitSet set;
    private final double[] values;
    private final int hash;

    Traits(TraitSet set, double[] values) {
        this.set = set;
        this.values = values;
        this.hash = Arrays.hashCode(values);
    }

    public TraitSet set() {
        return set;
    }

    /** The value at this index of {@link TraitSet#names}. */
    public double get(int index) {
        return values[index];
    }

    /** The value of the trait with this name. */
    public double get(String name) {
        int index = set.names().indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException("no trait is named '" + name + "'; there are " + set);
        }
        return values[index];
    }

    /** A copy of the values. */
    public double[] toArray() {
        return values.clone();
    }

    /** A copy of the values of those OCEAN traits that the set has, or of all traits if it has none. */
    public double[] ocean() {
        int[] indexes = set.oceanIndexes();
        double[] ocean = new double[indexes.length];
        for (int i = 0; i < ocean.length; i++) {
            ocean[i] = values[indexes[i]];
        }
        return ocean;
    }

    /** The Euclidean distance between two members' {@link #ocean} values. */
    public double oceanDistance(Traits other) {
        requireSameSet(other);
        double[] ocean = ocean();
        return Vectors.distance(ocean, 0, other.ocean(), 0, ocean.length);
    }

    /** The cosine of the angle between two members' values; 0 if either is all zeros. */
    public double cosine(Traits other) {
        requireSameSet(other);
        return Vectors.cosine(values, other.values);
    }

    private void requireSameSet(Traits other) {
        if (!set.equals(other.set)) {
            throw new IllegalArgumentException("cannot compare the traits " + set + " with " + other.set);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Traits traits && set.equals(traits.set) && Arrays.equals(values, traits.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Leaves the values out, so that they never reach a log. */
    @Override
    public String toString() {
        return "Traits[" + values.length + " values]";
    }
}
