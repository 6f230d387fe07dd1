package dev.fairmatch.matching.quality;

import dev.fairmatch.matching.Traits;
import java.util.List;
import java.util.OptionalDouble;

/**
 * How a group of participants fared. Shares are from 0 to 1, and are 0 where there is nothing to share.
 *
 * @param coverage the share who got a match
 * @param mutual the share of their matches whose partner got them too
 * @param exposureGini how unevenly they were shown to others: 0 if all equally often, near 1 if a few took it all
 * @param timesShown how many of them were shown never, once, twice and so on
 * @param slots those that any of them had, {@code best} first and {@code extra} last
 */
public record Figures(
        int members,
        double coverage,
        double mutual,
        double exposureGini,
        List<Integer> timesShown,
        List<SlotFigures> slots) {
    /**
     * The matches in one slot.
     *
     * @param diversity the mean {@link Traits#oceanDistance} from the member's best match, among members who have one;
     *     empty if none has
     */
    public record SlotFigures(String slot, int matches, double meanScore, OptionalDouble diversity) {}

    /** The share whom nobody was shown. */
    public double neverShown() {
        return members == 0 ? 0 : (double) timesShown.get(0) / members;
    }

    /** Over all slots. */
    public double meanScore() {
        int matches = slots.stream().mapToInt(SlotFigures::matches).sum();
        return slots.stream()
                .mapToDouble(slot -> slot.meanScore * slot.matches / matches)
                .sum();
    }
}
