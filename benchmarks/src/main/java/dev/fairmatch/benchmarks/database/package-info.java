/** The database jobs beside their peers. Read {@link dev.fairmatch.benchmarks.database.DatabaseBenchmarks} first. */
@NullMarked
package dev.fairmatch.benchmarks.database;

import org.jspecify.annotations.NullMarked;
