package dev.fairmatch.party.store;

/**
 * Proof that a request was carried out. It caused the last {@code events} events up to {@code lastEvent}.
 *
 * @param command text that is the same only for the same command
 */
public record Receipt(String command, long lastEvent, int events) {}
