/** Raising alerts once, and looking for what deserves one. Read {@link dev.fairmatch.jdbi.internal.alerts.Watch} first. */
@NullMarked
package dev.fairmatch.jdbi.internal.alerts;

import org.jspecify.annotations.NullMarked;
