package dev.fairmatch.matching;

import java.util.List;
import java.util.Optional;

/**
 * Why a member got what they got. It is for operators: it shows other people's traits, and that they made blocks. Every
 * other participant is counted once: under one of {@code removals}, as a match, as taken or as free.
 *
 * @param exclusion why they took no part; everything else is then empty or 0
 * @param room how many more matches they could have had
 * @param removals in the order in which the filters are asked
 * @param taken eligible, but with no room left
 * @param free eligible, and with room. In mutual mode there are none if the member has room too.
 */
public record Explanation(
        String memberId,
        Optional<Exclusion> exclusion,
        List<Reason> matches,
        int room,
        List<Removal> removals,
        int taken,
        int free) {

    /** A match, with up to three traits in which the two are closest, and up to three others in which they are furthest. */
    public record Reason(Match match, List<TraitPair> agree, List<TraitPair> differ) {}

    /** One trait's values. */
    public record TraitPair(String trait, double member, double partner) {
        public double gap() {
            return Math.abs(member - partner);
        }
    }

    /**
     * Candidates who passed the earlier filters, and not this one.
     *
     * @param byTheirSide how many of those passed it as the member's candidates, and failed it only the other way round;
     *     always 0 for blocks and history
     */
    public record Removal(String filter, int candidates, int byTheirSide) {}
}
