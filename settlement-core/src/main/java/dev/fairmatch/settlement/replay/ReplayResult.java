package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.TickReport;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What a history came to under one policy.
 *
 * @param waitsBySize only the sizes that some seller has
 * @param wastedItems how much capacity idled while items that could have filled it waited
 * @param jainIndex Jain's fairness index, over sellers, of what each was granted relative to their weighted max-min share
 *     in the ticks that could not settle everything; 1 if all were served alike, or there was no such tick
 * @param largestSellers the ten with the most items, largest first, with an entry for each of their currencies
 */
public record ReplayResult(
        String policy,
        List<Day> days,
        Waits waits,
        Map<SellerSize, Waits> waitsBySize,
        long wastedItems,
        double jainIndex,
        List<LargeSeller> largestSellers) {
    /** One tick's counts, as in {@link TickReport}. */
    public record Day(LocalDate date, int used, long itemsLeft, int passedOver) {}

    public ReplayResult {
        days = List.copyOf(days);
        waitsBySize = Collections.unmodifiableMap(new TreeMap<>(waitsBySize));
        largestSellers = List.copyOf(largestSellers);
    }

    /** What moving from the baseline's policy to this one costs the largest sellers. Both must be of one history. */
    public List<PolicyCost> costsAgainst(ReplayResult baseline) {
        if (!accounts().equals(baseline.accounts())) {
            throw new IllegalArgumentException("the two results are of different histories");
        }
        return IntStream.range(0, largestSellers.size())
                .mapToObj(i -> new PolicyCost(baseline.largestSellers.get(i), largestSellers.get(i)))
                .toList();
    }

    private List<List<Object>> accounts() {
        return largestSellers.stream()
                .map(seller -> List.<Object>of(
                        seller.sellerId(),
                        seller.items(),
                        seller.settledPerDay().currency()))
                .toList();
    }
}
