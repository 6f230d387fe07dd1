/** Coalesced, acknowledged writes for rows that change many times a second. Read {@link dev.fairmatch.jdbi.writebehind.WriteBehind} first. */
@NullMarked
package dev.fairmatch.jdbi.writebehind;

import org.jspecify.annotations.NullMarked;
