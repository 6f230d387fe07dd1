/** Studies of match quality. Read {@link dev.fairmatch.benchmarks.quality.QualityStudies} first. */
@NullMarked
package dev.fairmatch.benchmarks.quality;

import org.jspecify.annotations.NullMarked;
