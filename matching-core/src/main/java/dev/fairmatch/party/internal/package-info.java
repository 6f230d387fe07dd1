/** The rules of seating, and the store in memory. Read {@link dev.fairmatch.party.internal.Seating} first. */
@NullMarked
package dev.fairmatch.party.internal;

import org.jspecify.annotations.NullMarked;
