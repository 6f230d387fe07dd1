package dev.fairmatch.party.store;

/** A service's last numbers, and its totals. At least one of {@code waiting} and {@code freeSeats} is 0. */
public record Counters(long lastEvent, long lastJoin, long lastParty, long waiting, long freeSeats) {
    public static final Counters NEW = new Counters(0, 0, 0, 0, 0);
}
