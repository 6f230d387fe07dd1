package dev.fairmatch.jdbi;

import dev.fairmatch.matching.IntroductionStatus;
import java.time.LocalDate;

/**
 * A stored match, as one member sees it.
 *
 * @param accepted whether this member has accepted; the partner's answer shows only in the status
 * @param seen whether this member has looked at it, by {@link SeenMarks}
 */
public record Introduction(
        String memberId,
        String partnerId,
        LocalDate date,
        String slot,
        double score,
        IntroductionStatus status,
        boolean accepted,
        boolean seen) {}
