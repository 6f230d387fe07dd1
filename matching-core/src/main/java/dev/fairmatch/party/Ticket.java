package dev.fairmatch.party;

/**
 * A person's claim to a seat.
 *
 * @param joinNumber rises with each join to the service, and orders the queue
 */
public record Ticket(String person, long joinNumber) {}
