package dev.fairmatch.settlement;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What one round of dispatching did.
 *
 * @param outcomes how many of the payouts that it sent or looked up ended in each status
 * @param needOperator those that it has just left to an operator
 */
public record DispatchReport(Map<PayoutStatus, Integer> outcomes, List<Payout> needOperator) {
    public DispatchReport {
        outcomes = Collections.unmodifiableMap(new TreeMap<>(outcomes));
        needOperator = List.copyOf(needOperator);
    }
}
