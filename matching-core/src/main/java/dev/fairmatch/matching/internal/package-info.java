/** Takes one run through its phases. Read {@link dev.fairmatch.matching.internal.Run} first. */
@NullMarked
package dev.fairmatch.matching.internal;

import org.jspecify.annotations.NullMarked;
