/**
 * Settles sellers' sales fairly and pays them once. Read {@link dev.fairmatch.settlement.Settlement} first, then
 * {@link dev.fairmatch.settlement.FairnessPolicy} and {@link dev.fairmatch.settlement.PayoutDispatcher}.
 */
@NullMarked
package dev.fairmatch.settlement;

import org.jspecify.annotations.NullMarked;
