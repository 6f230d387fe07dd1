/** Made-up members for demos and benchmarks. Read {@link dev.fairmatch.population.Population} first. */
@NullMarked
package dev.fairmatch.population;

import org.jspecify.annotations.NullMarked;
