/**
 * The first phase of a run: freezes a market into arrays, in which a member is an index. Read
 * {@link dev.fairmatch.matching.internal.snapshot.Snapshot} first.
 */
@NullMarked
package dev.fairmatch.matching.internal.snapshot;

import org.jspecify.annotations.NullMarked;
