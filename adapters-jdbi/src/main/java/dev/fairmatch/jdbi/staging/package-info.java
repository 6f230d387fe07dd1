/**
 * The steps of a run that several machines share, free of any framework. Most hosts want {@code adapters-spring-batch},
 * which drives them. Read {@link dev.fairmatch.jdbi.staging.Staging} first.
 */
@NullMarked
package dev.fairmatch.jdbi.staging;

import org.jspecify.annotations.NullMarked;
