/** {@code fairmatch party}. */
@NullMarked
package dev.fairmatch.cli.party;

import org.jspecify.annotations.NullMarked;
