/**
 * A day's matching as a Spring Batch job, scored in one process or by workers on many machines. Read {@link
 * dev.fairmatch.batch.MatchingJob} first.
 */
@NullMarked
package dev.fairmatch.batch;

import org.jspecify.annotations.NullMarked;
