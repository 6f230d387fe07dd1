package dev.fairmatch.party;

import java.util.List;

/**
 * A party that has not been disbanded.
 *
 * @param number rises from 1 with each party that the service opens
 * @param seats not counting the leader's
 * @param members in the order in which they were seated
 */
public record Party(long number, String leader, int seats, List<Ticket> members) {
    public Party {
        members = List.copyOf(members);
    }

    public int freeSeats() {
        return seats - members.size();
    }
}
