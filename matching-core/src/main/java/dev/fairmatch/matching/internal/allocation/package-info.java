/**
 * Turns shortlists into matches. Read {@link dev.fairmatch.matching.internal.allocation.Allocator} first.
 */
@NullMarked
package dev.fairmatch.matching.internal.allocation;

import org.jspecify.annotations.NullMarked;
