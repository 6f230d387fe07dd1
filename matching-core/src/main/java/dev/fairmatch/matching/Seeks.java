package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The genders that a member wants to meet. */
public final class Seeks {
    /** Every gender, whatever its name. */
    public static final Seeks ANY = new Seeks(Set.of());

    private final Set<Gender> genders;
    private final int hash;

    private Seeks(Set<Gender> genders) {
        this.genders = genders;
        this.hash = genders.hashCode();
    }

    /** Only these genders. */
    public static Seeks of(Gender first, Gender... others) {
        return new Seeks(Stream.concat(Stream.of(first), Stream.of(others)).collect(Collectors.toUnmodifiableSet()));
    }

    /** Reads {@code any}, one gender, or several joined by {@code |}. */
    public static Seeks parse(String text) {
        Set<Gender> genders = new HashSet<>();
        boolean any = false;
        for (String word : Require.text(text, "seeks").split("\\|", -1)) {
            if (word.strip().equalsIgnoreCase("any")) {
                any = true;
            } else {
                genders.add(new Gender(word));
            }
        }
        return any ? ANY : new Seeks(Set.copyOf(genders));
    }

    public boolean includes(Gender gender) {
        return genders.isEmpty() || genders.contains(gender);
    }

    /** The genders that were named, in order; none for {@link #ANY}. */
    public List<Gender> named() {
        return genders.stream().sorted().toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Seeks seeks && genders.equals(seeks.genders);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        return genders.isEmpty() ? "any" : named().stream().map(Gender::name).collect(Collectors.joining("|"));
    }
}
