package dev.fairmatch.matching.internal.snapshot;

import java.util.function.BiPredicate;

/** One filter, by name, as a test of whether the member at one index may be shown the one at another. */
public record Check(String filter, BiPredicate<Integer, Integer> allows) {}
