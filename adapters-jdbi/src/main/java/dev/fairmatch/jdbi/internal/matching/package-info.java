/** Stored matching. Read {@link dev.fairmatch.jdbi.internal.matching.DailyRun} first. */
@NullMarked
package dev.fairmatch.jdbi.internal.matching;

import org.jspecify.annotations.NullMarked;
