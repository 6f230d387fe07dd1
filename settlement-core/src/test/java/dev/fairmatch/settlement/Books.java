package dev.fairmatch.settlement;

import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Short ways to keep books in tests. Won have no decimals, so amounts read as they are. */
final class Books {
    static final LocalDate DAY = LocalDate.of(2027, 1, 2);
    static final Currency KRW = Currency.getInstance("KRW");

    private Books() {}

    static Money won(long amount) {
        return new Money(amount, KRW);
    }

    static Item sale(String key, String seller, long amount) {
        return Item.sale(key, seller, won(amount), DAY);
    }

    static Item refund(String key, String seller, long amount) {
        return Item.refund(key, seller, won(amount), DAY);
    }

    static void sell(Settlement settlement, String seller, int count) {
        settlement.recordAll(IntStream.range(0, count)
                .mapToObj(i -> sale(seller + "-" + i, seller, 100))
                .toList());
    }

    /** Who was served by a tick, as in {@code Big 990, Small 10}. */
    static String served(Settlement settlement, int day) {
        return settlement.tick(DAY.plusDays(day)).lines().stream()
                .map(line -> line.sellerId() + " " + line.items())
                .collect(Collectors.joining(", "));
    }

    static Statement statement(Settlement settlement, String seller) {
        return settlement.explain(seller, DAY).statement(KRW).orElseThrow();
    }

    static List<Long> payouts(Settlement settlement, String seller) {
        return settlement.payoutsOf(seller).stream()
                .map(payout -> payout.amount().minorUnits())
                .toList();
    }

    static FairnessPolicy policy(String name) {
        return FairnessPolicy.builtIn(name).orElseThrow();
    }
}
