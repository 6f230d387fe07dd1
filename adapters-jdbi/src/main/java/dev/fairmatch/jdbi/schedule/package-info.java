/** Runs jobs by the clock. The host adds {@code db-scheduler}. Read {@link dev.fairmatch.jdbi.schedule.Schedule} first. */
@NullMarked
package dev.fairmatch.jdbi.schedule;

import org.jspecify.annotations.NullMarked;
