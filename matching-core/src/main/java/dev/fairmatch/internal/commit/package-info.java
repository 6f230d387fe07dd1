/** Group commit, for the party queue and for write-behind in the PostgreSQL adapter. */
@NullMarked
package dev.fairmatch.internal.commit;

import org.jspecify.annotations.NullMarked;
