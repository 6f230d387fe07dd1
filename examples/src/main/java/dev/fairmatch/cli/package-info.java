/** The command line: file formats and presentation, and no rules. Read {@link dev.fairmatch.cli.Main} first. */
@NullMarked
package dev.fairmatch.cli;

import org.jspecify.annotations.NullMarked;
