/** The matching commands and their file formats. Read {@link dev.fairmatch.cli.matching.MatchCommand} first. */
@NullMarked
package dev.fairmatch.cli.matching;

import org.jspecify.annotations.NullMarked;
