package dev.fairmatch.matching.quality;

import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Slot;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;

/** Adds up one group's {@link Figures}. */
final class Tally {
    private static final Comparator<String> SLOT_ORDER = Comparator.<String, Boolean>comparing(
                    slot -> !slot.equals(Slot.BEST))
            .thenComparing(slot -> slot.equals(Slot.EXTRA))
            .thenComparing(String::length)
            .thenComparing(Comparator.naturalOrder());

    private final Map<String, SlotTally> slots = new HashMap<>();
    private int[] timesShown = new int[1];
    private int members;
    private int served;
    private int matches;
    private int mutual;

    private static final class SlotTally {
        final DoubleSummaryStatistics scores = new DoubleSummaryStatistics();
        final DoubleSummaryStatistics distances = new DoubleSummaryStatistics();

        OptionalDouble diversity() {
            return distances.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(distances.getAverage());
        }
    }

    void addMember(boolean isServed, int shown) {
        members++;
        served += isServed ? 1 : 0;
        if (shown >= timesShown.length) {
            timesShown = Arrays.copyOf(timesShown, shown + 1);
        }
        timesShown[shown]++;
    }

    void addMatch(Match match, boolean isMutual, OptionalDouble distanceFromBest) {
        matches++;
        mutual += isMutual ? 1 : 0;
        SlotTally slot = slots.computeIfAbsent(match.slot(), name -> new SlotTally());
        slot.scores.accept(match.score());
        distanceFromBest.ifPresent(slot.distances);
    }

    Figures figures() {
        return new Figures(
                members,
                share(served, members),
                share(mutual, matches),
                gini(),
                Arrays.stream(timesShown).boxed().toList(),
                slots.entrySet().stream()
                        .sorted(Map.Entry.comparingByKey(SLOT_ORDER))
                        .map(slot -> new Figures.SlotFigures(
                                slot.getKey(),
                                (int) slot.getValue().scores.getCount(),
                                slot.getValue().scores.getAverage(),
                                slot.getValue().diversity()))
                        .toList());
    }

    /** The sum of all differences between two members, over the most that it could be among very many. */
    private double gini() {
        double differences = 0;
        double total = 0;
        long fewer = 0;
        for (int shown = 0; shown < timesShown.length; shown++) {
            long more = members - fewer - timesShown[shown];
            differences += (double) shown * timesShown[shown] * (fewer - more);
            total += (double) shown * timesShown[shown];
            fewer += timesShown[shown];
        }
        return share(differences, total * members);
    }

    private static double share(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
