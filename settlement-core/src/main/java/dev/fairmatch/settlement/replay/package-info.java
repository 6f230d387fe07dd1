/**
 * Runs a past history under any policy, to show what choosing it would mean. Read
 * {@link dev.fairmatch.settlement.replay.Replay} first.
 */
@NullMarked
package dev.fairmatch.settlement.replay;

import org.jspecify.annotations.NullMarked;
