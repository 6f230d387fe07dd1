/**
 * Finds members' exact top candidates, for shortlists and for rescans. Read
 * {@link dev.fairmatch.matching.internal.search.Search} first.
 */
@NullMarked
package dev.fairmatch.matching.internal.search;

import org.jspecify.annotations.NullMarked;
