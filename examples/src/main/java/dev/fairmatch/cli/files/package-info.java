/**
 * Reads tables as people save them, and writes files whole. Read {@link dev.fairmatch.cli.files.CsvFile} first.
 */
@NullMarked
package dev.fairmatch.cli.files;

import org.jspecify.annotations.NullMarked;
