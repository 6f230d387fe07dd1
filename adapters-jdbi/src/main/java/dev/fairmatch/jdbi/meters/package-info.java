/** Micrometer meters. The host adds {@code micrometer-core}. */
@NullMarked
package dev.fairmatch.jdbi.meters;

import org.jspecify.annotations.NullMarked;
