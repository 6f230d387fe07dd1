package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.Backlog;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.settlement.internal.MaxMin;
import dev.fairmatch.settlement.store.Entry;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Currency;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Gathers a replay's figures as its ticks go by. */
final class Figures {
    private static final int LARGEST_SELLERS = 10;

    private final Map<String, SellerTally> sellers = new HashMap<>();
    private final List<String> largest;
    private final WaitTally allWaits = new WaitTally();
    private final Map<SellerSize, WaitTally> waitsBySize = new EnumMap<>(SellerSize.class);
    private final List<ReplayResult.Day> days = new ArrayList<>();
    private long wastedItems;

    private static final class SellerTally {
        final WaitTally waitsOfSize;
        /** Null for all but the largest sellers. */
        @Nullable
        Map<Currency, MoneyTally> money;

        long granted;
        double fairShare;

        SellerTally(WaitTally waitsOfSize) {
            this.waitsOfSize = waitsOfSize;
        }
    }

    Figures(History history) {
        history.itemsBySeller().forEach((sellerId, items) -> {
            WaitTally ofSize = waitsBySize.computeIfAbsent(SellerSize.of(items), size -> new WaitTally());
            ofSize.addSeller();
            allWaits.addSeller();
            sellers.put(sellerId, new SellerTally(ofSize));
        });
        this.largest = history.itemsBySeller().entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(LARGEST_SELLERS)
                .map(Map.Entry::getKey)
                .toList();
        largest.forEach(
                sellerId -> tallyOf(sellerId).money = new TreeMap<>(Comparator.comparing(Currency::getCurrencyCode)));
    }

    /** Takes in a tick: the backlogs that it found, and what it did. */
    void add(List<Backlog> backlogs, TickReport report, List<Entry> settled) {
        LocalDate date = report.id().date();
        days.add(new ReplayResult.Day(date, report.used(), report.itemsLeft(), report.passedOver()));
        wastedItems += Math.min(report.idle(), report.itemsLeft());
        boolean contended = report.itemsLeft() > 0;
        if (contended) {
            double[] shares = MaxMin.shares(backlogs, report.capacity());
            for (int i = 0; i < shares.length; i++) {
                tallyOf(backlogs.get(i).sellerId()).fairShare += shares[i];
            }
        }
        long today = date.toEpochDay();
        for (Entry entry : settled) {
            SellerTally seller = tallyOf(entry.sellerId());
            int waited = (int) (today - entry.due().toEpochDay());
            allWaits.add(waited);
            seller.waitsOfSize.add(waited);
            seller.granted += contended ? 1 : 0;
            if (seller.money != null) {
                seller.money
                        .computeIfAbsent(entry.currency(), currency -> new MoneyTally())
                        .add(entry, date);
            }
        }
    }

    ReplayResult result(String policy) {
        Map<SellerSize, Waits> bySize = new EnumMap<>(SellerSize.class);
        waitsBySize.forEach((size, tally) -> bySize.put(size, tally.waits()));
        List<LargeSeller> largestSellers = new ArrayList<>();
        for (String sellerId : largest) {
            Objects.requireNonNull(tallyOf(sellerId).money)
                    .forEach((currency, tally) -> largestSellers.add(tally.result(sellerId, currency, days.size())));
        }
        return new ReplayResult(policy, days, allWaits.waits(), bySize, wastedItems, jainIndex(), largestSellers);
    }

    private double jainIndex() {
        // Sorted, so that the sums don't depend on a map's order.
        double[] served = sellers.values().stream()
                .filter(seller -> seller.fairShare > 0)
                .mapToDouble(seller -> seller.granted / seller.fairShare)
                .sorted()
                .toArray();
        double sum = DoubleStream.of(served).sum();
        double squares = DoubleStream.of(served).map(ratio -> ratio * ratio).sum();
        return squares == 0 ? 1 : Math.min(1, sum * sum / (served.length * squares));
    }

    private SellerTally tallyOf(String sellerId) {
        return Objects.requireNonNull(sellers.get(sellerId), sellerId);
    }
}
