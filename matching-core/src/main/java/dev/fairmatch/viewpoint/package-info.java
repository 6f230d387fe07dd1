/** Recommends content on the same topic from another viewpoint. Start at {@link dev.fairmatch.viewpoint.OpposingViews}. */
@NullMarked
package dev.fairmatch.viewpoint;

import org.jspecify.annotations.NullMarked;
