/** Short programs that run a day's matching as a Spring Batch job. Each takes a JDBC URL. */
@NullMarked
package dev.fairmatch.examples.cluster;

import org.jspecify.annotations.NullMarked;
