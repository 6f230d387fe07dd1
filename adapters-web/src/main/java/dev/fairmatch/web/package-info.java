/** Outside services over HTTP. */
@NullMarked
package dev.fairmatch.web;

import org.jspecify.annotations.NullMarked;
