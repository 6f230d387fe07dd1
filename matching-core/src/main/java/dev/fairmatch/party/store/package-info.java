/**
 * What a party store must do, and the rows that it keeps. A store only reads and commits; every rule is in the core. Read
 * {@link dev.fairmatch.party.store.PartyStore} first.
 */
@NullMarked
package dev.fairmatch.party.store;

import org.jspecify.annotations.NullMarked;
