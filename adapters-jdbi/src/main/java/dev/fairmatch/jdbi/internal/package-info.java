/** Transactions, statements and migrations. Read {@link dev.fairmatch.jdbi.internal.Transactions} first. */
@NullMarked
package dev.fairmatch.jdbi.internal;

import org.jspecify.annotations.NullMarked;
