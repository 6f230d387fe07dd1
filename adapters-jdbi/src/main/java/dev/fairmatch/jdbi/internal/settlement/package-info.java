/** The settlement store. Read {@link dev.fairmatch.jdbi.internal.settlement.PostgresStore} first. */
@NullMarked
package dev.fairmatch.jdbi.internal.settlement;

import org.jspecify.annotations.NullMarked;
