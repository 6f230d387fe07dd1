package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.MaxMin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * See {@link FairnessPolicy#fairShare}. Each seller gets the whole items of their max-min share. The items left go, one
 * each, to those who are owed the largest fractions, counting what earlier ticks gave them too little or too much.
 */
final class FairShare implements FairnessPolicy {
    @Override
    public String name() {
        return "fair-share";
    }

    @Override
    public List<Grant> allocate(TickView tick) {
        List<Backlog> backlogs = tick.backlogs();
        int capacity = tick.capacity().items();
        if (backlogs.size() > capacity && haveEqualWeights(backlogs)) {
            // Here the turn order is the exact record of who is owed, and following it is what bounds the wait.
            return backlogs.subList(0, capacity).stream()
                    .map(backlog -> new Grant(backlog.sellerId(), 1, backlog.fraction()))
                    .toList();
        }
        double[] shares = MaxMin.shares(backlogs, capacity);
        double[] owed = new double[shares.length];
        int left = capacity;
        for (int i = 0; i < shares.length; i++) {
            left -= (int) shares[i];
            owed[i] = shares[i] < backlogs.get(i).items()
                    ? backlogs.get(i).fraction() + (shares[i] - (int) shares[i])
                    : Double.NEGATIVE_INFINITY;
        }
        boolean[] roundedUp = highest(owed, left);
        List<Grant> grants = new ArrayList<>(shares.length);
        for (int i = 0; i < shares.length; i++) {
            int items = (int) shares[i] + (roundedUp[i] ? 1 : 0);
            grants.add(
                    new Grant(backlogs.get(i).sellerId(), items, backlogs.get(i).fraction() + (shares[i] - items)));
        }
        return grants;
    }

    @Override
    public Forecast forecast(TickView tick, int index) {
        if (haveEqualWeights(tick.backlogs())) {
            return Forecast.of(index + 1, tick.capacity().items(), true);
        }
        Forecast rough = FairnessPolicy.super.forecast(tick, index);
        double share = MaxMin.shares(tick.backlogs(), tick.capacity().items())[index];
        long untilOwedOne = Forecast.of(1 - tick.backlogs().get(index).fraction(), share, false)
                .ticks();
        return new Forecast(Math.min(rough.ticks(), Math.max(2, untilOwedOne)), false);
    }

    private static boolean haveEqualWeights(List<Backlog> backlogs) {
        return backlogs.stream()
                .allMatch(backlog -> backlog.weight() == backlogs.get(0).weight());
    }

    /** Marks up to {@code count} of the highest finite values. Ties go to the earliest, which is the turn order. */
    private static boolean[] highest(double[] values, int count) {
        boolean[] marked = new boolean[values.length];
        double[] sorted =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        int first = Math.max(0, sorted.length - count);
        if (first < sorted.length) {
            double lowest = sorted[first];
            long tiesLeft = Arrays.stream(sorted, first, sorted.length)
                    .filter(value -> value == lowest)
                    .count();
            for (int i = 0; i < values.length; i++) {
                marked[i] = values[i] > lowest || (values[i] == lowest && tiesLeft-- > 0);
            }
        }
        return marked;
    }
}
