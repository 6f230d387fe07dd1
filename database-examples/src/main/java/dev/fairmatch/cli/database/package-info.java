/** {@code fairmatch db}. Read {@link dev.fairmatch.cli.database.DbCommand} first. */
@NullMarked
package dev.fairmatch.cli.database;

import org.jspecify.annotations.NullMarked;
