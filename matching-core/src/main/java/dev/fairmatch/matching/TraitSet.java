package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of the traits that a service measures, in order. All members of one run share a trait set. */
public final class TraitSet {
    private static final int MIN_SIZE = 2;
    private static final int MAX_SIZE = 2048;
    private static final List<String> OCEAN_NAMES =
            List.of("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism");
    private static final List<String> VALUE_NAMES = List.of(
            "self_direction",
            "stimulation",
            "hedonism",
            "achievement",
            "power",
            "security",
            "conformity",
            "tradition",
            "benevolence",
            "universalism");
    private static final List<String> ATTACHMENT_NAMES = List.of("secure", "anxious", "avoidant", "fearful");
    private static final List<String> STANDARD_NAMES = Stream.of(OCEAN_NAMES, VALUE_NAMES, ATTACHMENT_NAMES)
            .flatMap(List::stream)
            .toList();
    private static final Map<String, List<String>> GROUPS =
            Map.of("ocean", OCEAN_NAMES, "values", VALUE_NAMES, "attachment", ATTACHMENT_NAMES);

    /** Openness, conscientiousness, extraversion, agreeableness and neuroticism. */
    public static final TraitSet OCEAN = named(OCEAN_NAMES);

    /** The five {@link #OCEAN} traits, ten values and four attachment styles. */
    public static final TraitSet STANDARD = named(STANDARD_NAMES);

    private final List<String> names;
    private final boolean[] standard;
    private final int[] ocean;

    private TraitSet(List<String> names) {
        this.names = names;
        this.standard = new boolean[names.size()];
        for (int i = 0; i < standard.length; i++) {
            standard[i] = STANDARD_NAMES.contains(names.get(i));
        }
        int[] present = OCEAN_NAMES.stream()
                .mapToInt(names::indexOf)
                .filter(i -> i >= 0)
                .toArray();
        this.ocean =
                present.length > 0 ? present : IntStream.range(0, names.size()).toArray();
    }

    /**
     * Makes a set of 2 to 2,048 traits. One with a {@link #STANDARD} name runs from 0 to 100; any other may be any
     * finite number.
     */
    public static TraitSet named(List<String> names) {
        Require.between(MIN_SIZE, MAX_SIZE, names.size(), "the number of traits");
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(Require.text(name, "a trait's name"))) {
                throw new IllegalArgumentException("the trait '" + name + "' is named twice");
            }
        }
        return new TraitSet(List.copyOf(names));
    }

    /** Makes a set of traits named {@code 0}, {@code 1} and so on, such as the dimensions of an embedding. */
    public static TraitSet numbered(int size) {
        Require.between(MIN_SIZE, MAX_SIZE, size, "the number of traits");
        return named(IntStream.range(0, size).mapToObj(Integer::toString).toList());
    }

    public List<String> names() {
        return names;
    }

    /** One member's values, in the order of {@link #names}. They are copied. */
    public Traits of(double... values) {
        double[] copy = values.clone();
        if (copy.length != names.size()) {
            throw new IllegalArgumentException("expected " + names.size() + " trait values, got " + copy.length);
        }
        for (int i = 0; i < copy.length; i++) {
            check(i, copy[i]);
        }
        return new Traits(this, copy);
    }

    /** Throws {@link IllegalArgumentException} unless the trait at this index may have this value. */
    public void check(int index, double value) {
        if (standard[index] ? !(value >= 0 && value <= 100) : !Double.isFinite(value)) {
            String range = standard[index] ? "from 0 to 100" : "a finite number";
            throw new IllegalArgumentException(names.get(index) + " must be " + range + ", was " + value);
        }
    }

    /** Empty unless the trait is a standard one. */
    static Optional<String> groupOf(String trait) {
        return GROUPS.keySet().stream()
                .filter(group -> GROUPS.getOrDefault(group, List.of()).contains(trait))
                .findFirst();
    }

    int[] oceanIndexes() {
        return ocean;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof TraitSet set && names.equals(set.names));
    }

    @Override
    public int hashCode() {
        return names.hashCode();
    }

    @Override
    public String toString() {
        return names.toString();
    }
}
