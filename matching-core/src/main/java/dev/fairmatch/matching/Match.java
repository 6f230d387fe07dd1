package dev.fairmatch.matching;

/**
 * An introduction, as one member sees it.
 *
 * @param slot {@link Slot#BEST}, one of the selector's slots, or {@link Slot#EXTRA}
 */
public record Match(String memberId, String partnerId, String slot, double score) {}
