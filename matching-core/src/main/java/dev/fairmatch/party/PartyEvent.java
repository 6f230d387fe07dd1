package dev.fairmatch.party;

import java.time.Instant;
import java.util.OptionalLong;

/**
 * Something that happened to one person.
 *
 * @param number counts a service's events from 1, with no gaps
 * @param party empty for {@link Type#JOINED} and {@link Type#CANCELLED}
 * @param requestId that of the command that caused it
 * @param time to the millisecond
 */
public record PartyEvent(long number, Type type, String person, OptionalLong party, String requestId, Instant time) {
    /** What happened. */
    public enum Type {
        /** They opened the party, and lead it. */
        OPENED,
        /** They got a join number. If a seat was free, {@link #SEATED} follows. */
        JOINED,
        SEATED,
        /** They stopped waiting. */
        CANCELLED,
        /** They gave up their seat. */
        LEFT,
        /** Their seat was taken from them. */
        REMOVED,
        /** The party that they led is gone. */
        DISBANDED,
        /** Their party is gone, and they wait again under their join number. If another has room, {@link #SEATED} follows. */
        DISPLACED
    }
}
