package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;

/**
 * A place in a member's day that a {@link DiversitySelector} fills.
 *
 * @param name what {@link Match#slot} will say
 * @param pool how many places from the top of a shortlist qualify; in mutual mode a pair qualifies when either member
 *     has the other in the pool
 */
public record Slot(String name, int pool) {
    /** The first slot, which always goes by score. */
    public static final String BEST = "best";

    /** The default selector's slot for someone unlike the best match. */
    public static final String DIVERSE = "diverse";

    /** The default selector's slot for a seeded draw. */
    public static final String SURPRISE = "surprise";

    /** Marks a match that fills leftover room. A member may have several. */
    public static final String EXTRA = "extra";

    public Slot {
        if (Require.text(name, "a slot's name").equals(BEST) || name.equals(EXTRA)) {
            throw new IllegalArgumentException("a selector cannot declare the slot '" + name + "': every run has it");
        }
        Require.between(1, Integer.MAX_VALUE, pool, "the pool of slot '" + name + "'");
    }
}
