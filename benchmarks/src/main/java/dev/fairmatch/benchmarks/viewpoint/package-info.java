/** The speed and quality of opposing viewpoints. Start at {@link dev.fairmatch.benchmarks.viewpoint.ViewpointStudies}. */
@NullMarked
package dev.fairmatch.benchmarks.viewpoint;

import org.jspecify.annotations.NullMarked;
