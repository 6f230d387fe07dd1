/** The settlement commands and their file formats. Read {@link dev.fairmatch.cli.settlement.ReplayCommand} first. */
@NullMarked
package dev.fairmatch.cli.settlement;

import org.jspecify.annotations.NullMarked;
