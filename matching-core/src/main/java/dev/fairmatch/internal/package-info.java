/** Threads and ordering, for any part of this module. Read {@link dev.fairmatch.internal.Workers} first. */
@NullMarked
package dev.fairmatch.internal;

import org.jspecify.annotations.NullMarked;
