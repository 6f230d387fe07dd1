/** Short programs that use PostgreSQL. Each takes a JDBC URL, and reads the password from {@code PGPASSWORD}. */
@NullMarked
package dev.fairmatch.examples.database;

import org.jspecify.annotations.NullMarked;
