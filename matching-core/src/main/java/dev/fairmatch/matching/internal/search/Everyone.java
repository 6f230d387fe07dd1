package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.vector.Sieve;
import java.util.Optional;

/** The pool in which each member's lane is their index, with a coarse sieve if there is one. */
public record Everyone(Pool pool, Optional<Sieve> coarse) {}
