/** Vector maths that knows nothing of members. Read {@link dev.fairmatch.internal.vector.Kernel} first. */
@NullMarked
package dev.fairmatch.internal.vector;

import org.jspecify.annotations.NullMarked;
