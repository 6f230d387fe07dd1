/** Short programs that use the library as a host would. Read {@link dev.fairmatch.examples.QuickStart} first. */
@NullMarked
package dev.fairmatch.examples;

import org.jspecify.annotations.NullMarked;
