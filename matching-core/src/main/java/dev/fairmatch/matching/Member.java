package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import java.time.LocalDate;
import java.time.Period;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A person as the host knows them. Immutable. Whether they take part in a run is decided on its date: see
 * {@link Exclusion}.
 */
public final class Member {
    /** The highest age that a member can be said to have. */
    public static final int MAX_AGE = 150;

    static final int MAX_MATCHES = 100;

    private final String id;
    private final Gender gender;
    private final int age;
    private final @Nullable LocalDate birthDate;
    private final @Nullable Seeks seeks;
    private final @Nullable Integer minAge;
    private final @Nullable Integer maxAge;
    private final @Nullable Traits traits;
    private final Map<String, Object> attributes;
    private final @Nullable Location location;
    private final @Nullable Double maxKm;
    private final @Nullable Integer maxMatches;
    private final boolean active;
    private final boolean visible;

    private Member(Builder builder, Gender gender) {
        this.id = builder.id;
        this.gender = gender;
        this.age = Objects.requireNonNullElse(builder.age, 0);
        this.birthDate = builder.birthDate;
        this.seeks = builder.seeks;
        this.minAge = builder.minAge;
        this.maxAge = builder.maxAge;
        this.traits = builder.traits;
        this.attributes = builder.attributes.isEmpty() ? Map.of() : Map.copyOf(builder.attributes);
        this.location = builder.location;
        this.maxKm = builder.maxKm;
        this.maxMatches = builder.maxMatches;
        this.active = builder.active;
        this.visible = builder.visible;
    }

    /** Starts a member. The id has 1 to 256 characters and is kept exactly: {@code 007} is not {@code 7}. */
    public static Builder builder(String id) {
        return new Builder(Require.text(id, "id"));
    }

    /** Starts a changed copy. */
    public Builder toBuilder() {
        Builder copy = new Builder(id).gender(gender).active(active).visible(visible);
        copy.age = birthDate == null ? age : null;
        copy.birthDate = birthDate;
        copy.seeks = seeks;
        copy.minAge = minAge;
        copy.maxAge = maxAge;
        copy.traits = traits;
        copy.location = location;
        copy.maxKm = maxKm;
        copy.maxMatches = maxMatches;
        copy.attributes.putAll(attributes);
        return copy;
    }

    public String id() {
        return id;
    }

    public Gender gender() {
        return gender;
    }

    /** The stated age, or the whole years since birth. Born on 29 February, one ages on 1 March of a common year. */
    public int ageOn(LocalDate date) {
        return birthDate == null ? age : Period.between(birthDate, date).getYears();
    }

    /** Empty if the member has a stated age instead. */
    public Optional<LocalDate> birthDate() {
        return Optional.ofNullable(birthDate);
    }

    public Optional<Seeks> seeks() {
        return Optional.ofNullable(seeks);
    }

    public OptionalInt minAge() {
        return minAge == null ? OptionalInt.empty() : OptionalInt.of(minAge);
    }

    public OptionalInt maxAge() {
        return maxAge == null ? OptionalInt.empty() : OptionalInt.of(maxAge);
    }

    /** Empty until the member has finished the test. */
    public Optional<Traits> traits() {
        return Optional.ofNullable(traits);
    }

    public Optional<Location> location() {
        return Optional.ofNullable(location);
    }

    public OptionalDouble maxKm() {
        return maxKm == null ? OptionalDouble.empty() : OptionalDouble.of(maxKm);
    }

    public OptionalInt maxMatches() {
        return maxMatches == null ? OptionalInt.empty() : OptionalInt.of(maxMatches);
    }

    /** The host's own facts, for its own stages. */
    public Map<String, Object> attributes() {
        return attributes;
    }

    public boolean isActive() {
        return active;
    }

    public boolean isVisible() {
        return visible;
    }

    /** Gives the id alone, so that nothing private reaches a log. */
    @Override
    public String toString() {
        return "Member[" + id + "]";
    }

    /** Needs a gender, and an age or a birth date. A bad value is refused at once. */
    public static final class Builder {
        private final String id;
        private final Map<String, Object> attributes = new HashMap<>();
        private @Nullable Gender gender;
        private @Nullable Integer age;
        private @Nullable LocalDate birthDate;
        private @Nullable Seeks seeks;
        private @Nullable Integer minAge;
        private @Nullable Integer maxAge;
        private @Nullable Traits traits;
        private @Nullable Location location;
        private @Nullable Double maxKm;
        private @Nullable Integer maxMatches;
        private boolean active = true;
        private boolean visible = true;

        private Builder(String id) {
            this.id = id;
        }

        public Builder gender(Gender gender) {
            this.gender = Require.present(gender, "gender");
            return this;
        }

        /** An age from 0 to 150, in place of any birth date. */
        public Builder age(int age) {
            this.age = Require.between(0, MAX_AGE, age, "age");
            this.birthDate = null;
            return this;
        }

        /** A birth date, in place of any age. */
        public Builder birthDate(LocalDate birthDate) {
            this.birthDate = Require.present(birthDate, "birthDate");
            this.age = null;
            return this;
        }

        /** Whom the member wants to meet. Without it they are left out, unless the host sets {@link DefaultSeeks}. */
        public Builder seeks(Seeks seeks) {
            this.seeks = Require.present(seeks, "seeks");
            return this;
        }

        /** Short for {@code seeks(Seeks.of(first, others))}. */
        public Builder seeks(Gender first, Gender... others) {
            return seeks(Seeks.of(first, others));
        }

        /** The youngest age sought, inclusive. By default, five years below the member's own. */
        public Builder minAge(int minAge) {
            this.minAge = ageBound(minAge, "the youngest age sought");
            return this;
        }

        /** The oldest age sought, inclusive. By default, five years above the member's own. */
        public Builder maxAge(int maxAge) {
            this.maxAge = ageBound(maxAge, "the oldest age sought");
            return this;
        }

        /** The test results. Without them the member is left out. */
        public Builder traits(Traits traits) {
            this.traits = Require.present(traits, "traits");
            return this;
        }

        /** Where the member is, in degrees. Without it they meet nobody who has a {@link #maxKm}. */
        public Builder location(double latitude, double longitude) {
            this.location = new Location(latitude, longitude);
            return this;
        }

        /** The furthest that a match may be, inclusive, along the Earth's surface. It needs a location. By default, no limit. */
        public Builder maxKm(double maxKm) {
            if (!(maxKm >= 0)) {
                throw new IllegalArgumentException("the furthest distance must be 0 km or more, was " + maxKm);
            }
            this.maxKm = maxKm == Double.POSITIVE_INFINITY ? null : maxKm;
            return this;
        }

        /** This member's cap on matches in a day, from 1 to 100. By default, the matchmaker's. */
        public Builder maxMatches(int maxMatches) {
            this.maxMatches = Require.between(1, MAX_MATCHES, maxMatches, "the most matches in a day");
            return this;
        }

        /** Adds a fact for the host's own stages. The value should be immutable. */
        public Builder attribute(String name, Object value) {
            attributes.put(Require.present(name, "an attribute's name"), Require.present(value, name));
            return this;
        }

        /** Whether the account is in use. True by default. */
        public Builder active(boolean active) {
            this.active = active;
            return this;
        }

        /** Whether the member has their profile switched on. True by default. */
        public Builder visible(boolean visible) {
            this.visible = visible;
            return this;
        }

        /**
         * Builds the member.
         *
         * @throws IllegalArgumentException if the gender or the age is missing, the age window is back to front, or there is
         *     a furthest distance and no location
         */
        public Member build() {
            if (gender == null) {
                throw new IllegalArgumentException("member " + id + " needs a gender");
            }
            if (age == null && birthDate == null) {
                throw new IllegalArgumentException("member " + id + " needs an age or a birth date");
            }
            if (minAge != null && maxAge != null && minAge > maxAge) {
                throw new IllegalArgumentException(
                        "member " + id + " seeks ages from " + minAge + " to " + maxAge + ", which is back to front");
            }
            if (maxKm != null && location == null) {
                throw new IllegalArgumentException("member " + id + " has a furthest distance, but no location");
            }
            return new Member(this, gender);
        }

        // Services write "no limit" as 999.
        private static int ageBound(int bound, String field) {
            return Require.between(0, 999, bound, field);
        }
    }
}
