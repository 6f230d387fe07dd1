package dev.fairmatch.matching;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One member's test results, made by {@link TraitSet#of}. Immutable. */
public final class Traits {
    private final TraitSet set;
    private final double[] values;

    Traits(TraitSet set, double[] values) {
        this.set = set;
        this.values = values;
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

    /** The Euclidean distance over those OCEAN traits that the set has, or over all traits if it has none. */
    public double oceanDistance(Traits other) {
        if (!set.equals(other.set)) {
            throw new IllegalArgumentException("cannot compare the traits " + set + " with " + other.set);
        }
        double squares = 0;
        for (int i : set.oceanIndexes()) {
            double difference = values[i] - other.values[i];
            squares += difference * difference;
        }
        return Math.sqrt(squares);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Traits traits && set.equals(traits.set) && Arrays.equals(values, traits.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    /** Leaves the values out, so that they never reach a log. */
    @Override
    public String toString() {
        return "Traits[" + values.length + " values]";
    }
}
