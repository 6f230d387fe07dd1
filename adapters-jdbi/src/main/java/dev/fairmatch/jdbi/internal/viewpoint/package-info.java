/** The viewpoint store. Start at {@link dev.fairmatch.jdbi.internal.viewpoint.PostgresViewpointStore}. */
@NullMarked
package dev.fairmatch.jdbi.internal.viewpoint;

import org.jspecify.annotations.NullMarked;
