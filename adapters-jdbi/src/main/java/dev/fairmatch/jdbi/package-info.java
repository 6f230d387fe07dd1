/** Runs matching and settlement on PostgreSQL 15 or later. Read {@link dev.fairmatch.jdbi.Database} first. */
@NullMarked
package dev.fairmatch.jdbi;

import org.jspecify.annotations.NullMarked;
