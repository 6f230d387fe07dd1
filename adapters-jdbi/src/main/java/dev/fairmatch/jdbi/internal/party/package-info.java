/** The party store. Read {@link dev.fairmatch.jdbi.internal.party.PostgresPartyStore} first. */
@NullMarked
package dev.fairmatch.jdbi.internal.party;

import org.jspecify.annotations.NullMarked;
