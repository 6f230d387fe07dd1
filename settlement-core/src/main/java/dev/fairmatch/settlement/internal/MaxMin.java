package dev.fairmatch.settlement.internal;

import dev.fairmatch.settlement.Backlog;
import java.util.Arrays;
import java.util.List;

/** Weighted max-min shares: everyone gets the same per unit of weight, but nobody more than they have waiting. */
public final class MaxMin {
    private MaxMin() {}

    /** The share of each backlog, in fractions of items. Takes O(S log S) time. */
    public static double[] shares(List<Backlog> backlogs, int capacity) {
        double[] items = backlogs.stream().mapToDouble(Backlog::items).toArray();
        double[] weights = backlogs.stream().mapToDouble(Backlog::weight).toArray();
        double satisfiedLevel = highestSatisfiedLevel(items, weights, capacity);
        double left = capacity;
        double hungryWeight = 0;
        for (int i = 0; i < items.length; i++) {
            if (items[i] / weights[i] <= satisfiedLevel) {
                left -= items[i];
            } else {
                hungryWeight += weights[i];
            }
        }
        double[] shares = items.clone();
        for (int i = 0; i < items.length; i++) {
            if (items[i] / weights[i] > satisfiedLevel) {
                shares[i] = Math.min(items[i], left * weights[i] / hungryWeight);
            }
        }
        return shares;
    }

    /** Of the levels, in items per unit of weight, at which some backlog is just emptied: the highest that fits. */
    private static double highestSatisfiedLevel(double[] items, double[] weights, int capacity) {
        double[] levels = new double[items.length];
        Arrays.setAll(levels, i -> items[i] / weights[i]);
        double[] sorted = levels.clone();
        Arrays.sort(sorted);
        int fits = -1;
        int exceeds = sorted.length;
        while (exceeds - fits > 1) {
            int middle = (fits + exceeds) >>> 1;
            double needed = 0;
            for (int i = 0; i < items.length; i++) {
                needed += levels[i] <= sorted[middle] ? items[i] : sorted[middle] * weights[i];
            }
            if (needed <= capacity) {
                fits = middle;
            } else {
                exceeds = middle;
            }
        }
        return fits < 0 ? 0 : sorted[fits];
    }
}
