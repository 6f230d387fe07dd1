/**
 * Daily introductions. Build a {@link dev.fairmatch.matching.Matchmaker} and give it your
 * {@link dev.fairmatch.matching.Member}s. To change its rules, implement
 * {@link dev.fairmatch.matching.CandidateFilter}, {@link dev.fairmatch.matching.Scorer} or
 * {@link dev.fairmatch.matching.DiversitySelector}.
 */
@NullMarked
package dev.fairmatch.matching;

import org.jspecify.annotations.NullMarked;
