package dev.fairmatch.party.store;

/**
 * What one person holds in a service.
 *
 * @param party 0 while they wait
 * @param joinNumber 0 for a leader
 */
public record Place(long party, long joinNumber) {
    public boolean isWaiting() {
        return party == 0;
    }

    public boolean isLeading() {
        return joinNumber == 0;
    }
}
