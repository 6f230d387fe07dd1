/** Parts that several packages share. Read {@link dev.fairmatch.settlement.internal.MemoryStore} first. */
@NullMarked
package dev.fairmatch.settlement.internal;

import org.jspecify.annotations.NullMarked;
