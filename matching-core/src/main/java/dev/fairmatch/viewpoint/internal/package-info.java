/** The steps behind {@link dev.fairmatch.viewpoint.OpposingViews}. Start at {@link dev.fairmatch.viewpoint.internal.Run}. */
@NullMarked
package dev.fairmatch.viewpoint.internal;

import org.jspecify.annotations.NullMarked;
