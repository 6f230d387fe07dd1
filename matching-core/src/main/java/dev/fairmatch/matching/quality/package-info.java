/** Figures on how good and how evenly spread matches are. Read {@link dev.fairmatch.matching.quality.Quality} first. */
@NullMarked
package dev.fairmatch.matching.quality;

import org.jspecify.annotations.NullMarked;
