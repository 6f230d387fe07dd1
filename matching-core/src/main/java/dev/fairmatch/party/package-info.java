/** Seats in parties, first come, first seated. Read {@link dev.fairmatch.party.PartyQueue} first. */
@NullMarked
package dev.fairmatch.party;

import org.jspecify.annotations.NullMarked;
