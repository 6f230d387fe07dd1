package dev.fairmatch.population;

/** Kinds of market, each hard for a matcher in its own way. */
public enum Shape {
    /** Slightly more men than women, age windows of a few years each way, and traits that share six factors. */
    TYPICAL,
    /** Traits have no correlation to exploit. */
    INDEPENDENT,
    /** Everyone is eligible for everyone. */
    OPEN,
    /** Only eight distinct profiles, so nearly every score ties. */
    TWINS,
    /** Four men to each woman, and each side ranks the other alike. */
    LOPSIDED
}
