/** {@code fairmatch opposite} and its catalog file. Start at {@link dev.fairmatch.cli.viewpoint.OppositeCommand}. */
@NullMarked
package dev.fairmatch.cli.viewpoint;

import org.jspecify.annotations.NullMarked;
