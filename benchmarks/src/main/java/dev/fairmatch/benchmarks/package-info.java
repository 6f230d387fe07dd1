/** JMH benchmarks, run by {@code benchmarks/jmh}. Read {@link dev.fairmatch.benchmarks.ScoringBenchmark} first. */
@NullMarked
package dev.fairmatch.benchmarks;

import org.jspecify.annotations.NullMarked;
