/**
 * What a store must do, and the rows that it keeps. A store only reads, locks and commits; every rule is in the core.
 * Read {@link dev.fairmatch.settlement.store.SettlementStore} first.
 */
@NullMarked
package dev.fairmatch.settlement.store;

import org.jspecify.annotations.NullMarked;
