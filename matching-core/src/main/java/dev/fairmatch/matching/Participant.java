package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import java.util.Optional;

/**
 * A member who takes part in a run, as stages see them: with their age on the run's date and every default filled in.
 *
 * @param minAge the youngest age sought, inclusive
 * @param maxAge the oldest age sought, inclusive
 */
public record Participant(Member member, int age, Seeks seeks, int minAge, int maxAge, Traits traits) {
    public Participant {
        Require.present(member, "member");
        Require.present(seeks, "seeks");
        Require.present(traits, "traits");
    }

    public String id() {
        return member.id();
    }

    public Gender gender() {
        return member.gender();
    }

    /** The host's attribute of this name, if the member has it. An {@code Integer} can also be read as a {@code Long}. */
    public <T> Optional<T> attribute(String name, Class<T> type) {
        return Optional.ofNullable(member.attributes().get(name))
                .map(value -> type == Long.class && value instanceof Integer whole ? Long.valueOf(whole) : value)
                .map(type::cast);
    }

    /** Gives the id alone, so that nothing private reaches a log. */
    @Override
    public String toString() {
        return "Participant[" + id() + "]";
    }
}
