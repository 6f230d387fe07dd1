package dev.fairmatch.matching;

/**
 * A place on a member's shortlist.
 *
 * @param rank 1 for the top score
 */
public record Candidate(String memberId, String partnerId, int rank, double score) {}
