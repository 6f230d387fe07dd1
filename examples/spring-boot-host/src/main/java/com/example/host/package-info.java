/** A dating service with a marketplace, which embeds fairmatch. Read {@code FairmatchConfiguration} first. */
@NullMarked
package com.example.host;

import org.jspecify.annotations.NullMarked;
