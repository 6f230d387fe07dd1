package dev.fairmatch.party;

import dev.fairmatch.internal.Require;

/** A change to one service. A person's id has 1 to 256 characters, and is kept exactly. */
public sealed interface PartyCommand {
    /** Opens a party of 1 to 1,000 seats besides the leader's. Refused if the leader has a place in the service. */
    record Open(String leader, int seats) implements PartyCommand {
        public Open {
            Require.storableText(leader, "the leader");
            Require.between(1, 1000, seats, "the number of seats");
        }
    }

    /** Takes a free seat, or waits for one. Someone who has a place keeps it, and nothing happens. */
    record Join(String person) implements PartyCommand {
        public Join {
            Require.storableText(person, "the person");
        }
    }

    /** Gives up whatever place a person has, if any. A leader who leaves disbands the party. */
    record Leave(String person) implements PartyCommand {
        public Leave {
            Require.storableText(person, "the person");
        }
    }

    /** Stops waiting. Someone who was seated a moment before keeps the seat, and nothing happens. */
    record Cancel(String person) implements PartyCommand {
        public Cancel {
            Require.storableText(person, "the person");
        }
    }

    /** Takes a member's seat from them. Refused unless they sit in that party. */
    record Remove(long party, String person) implements PartyCommand {
        public Remove {
            Require.storableText(person, "the person");
        }
    }

    /** Ends a party. Its members keep their join numbers, and its leader has no place. Refused if there is no such party. */
    record Disband(long party) implements PartyCommand {}
}
