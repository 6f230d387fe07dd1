package dev.fairmatch.settlement;

/** One line of a seller's statement: what one tick did to their money in one currency. */
public record StatementLine(TickId tick, TickLine line) {}
