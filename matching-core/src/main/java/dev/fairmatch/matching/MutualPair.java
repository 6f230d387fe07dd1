package dev.fairmatch.matching;

/**
 * An introduction of two members to each other.
 *
 * @param firstPlace where it comes among the first member's matches, from 0
 */
public record MutualPair(String firstId, String secondId, String slot, double score, int firstPlace, int secondPlace) {}
