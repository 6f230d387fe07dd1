package dev.fairmatch.party;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * Where a person stands in one service.
 *
 * @param party the one that they lead or sit in
 * @param position in the queue, from 1
 */
public record Standing(State state, Optional<Party> party, OptionalLong position) {
    public static final Standing NONE = new Standing(State.NONE, Optional.empty(), OptionalLong.empty());

    /** A person has at most one place in a service. */
    public enum State {
        LEADING,
        SEATED,
        WAITING,
        NONE
    }

    public static Standing in(Party party, String person) {
        return new Standing(
                party.leader().equals(person) ? State.LEADING : State.SEATED, Optional.of(party), OptionalLong.empty());
    }

    public static Standing waitingAt(long position) {
        return new Standing(State.WAITING, Optional.empty(), OptionalLong.of(position));
    }
}
