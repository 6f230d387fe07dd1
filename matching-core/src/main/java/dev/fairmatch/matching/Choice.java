package dev.fairmatch.matching;

import java.util.List;
import java.util.Optional;

/** One candidate whom a {@link DiversitySelector} weighs for one member. Valid only during that call. */
public interface Choice {
    Slot slot();

    Participant member();

    Participant candidate();

    /** The pair's score. */
    double score();

    /** The member's best match. In mutual mode, a member whose candidates were all taken has none. */
    Optional<Participant> best();

    /** The {@link Traits#oceanDistance} between the candidate and the member's best match; 0 if they have none. */
    double distanceFromBest();

    /** The member's matches so far today, the best one included. */
    List<Participant> picks();

    /** A number in {@code [0, 1)} that depends only on the seed, the date and the pair. Use it in place of chance. */
    double luck();
}
