package dev.fairmatch.jdbi.faults;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.PayoutDispatcher;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.store.SettlementStore;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** One node's work for a day: match, record, settle and pay. It may be repeated, and it reports each step that it finished. */
final class Job {
    static final LocalDate FIRST_DAY = LocalDate.of(2027, 1, 1);
    static final int SELLERS = 12;
    static final int SINGLE_ITEMS = 3;

    /** The steps that are reported: the start, the match, each single item, the rest of them, and the tick. */
    static final int STEPS = SINGLE_ITEMS + 4;

    static final Matchmaker MATCHMAKER =
            Matchmaker.builder().cooldownDays(3).threads(1).build();

    private Job() {}

    /** Takes a URL, a round and the provider's file. */
    public static void main(String[] args) throws InterruptedException {
        run(args[0], Integer.parseInt(args[1]), false, new Provider(Path.of(args[2])), System.out::println);
    }

    static void run(String url, int round, boolean isRetry, Provider provider, IntConsumer finished)
            throws InterruptedException {
        try (Database database = Database.connect(url, null)) {
            StoredMatching matching =
                    StoredMatching.builder(database).matchmaker(MATCHMAKER).build();
            Settlement settlement = settlement(database.settlementStore());
            finished.accept(0);
            matching.run(FIRST_DAY.plusDays(round));
            finished.accept(1);
            settle(settlement, round, finished);
            Instant now = Instant.EPOCH.plus(Duration.ofHours(2L * round + (isRetry ? 1 : 0)));
            PayoutDispatcher.builder(settlement, provider)
                    .clock(() -> now)
                    .build()
                    .dispatch();
        }
    }

    static Settlement settlement(SettlementStore store) {
        return Settlement.builder(store, new Capacity(10, 19))
                .policy(FairnessPolicy.fairShare())
                .feePercent(new BigDecimal("1.5"))
                .build();
    }

    static void settle(Settlement settlement, int round, IntConsumer finished) {
        List<Item> items = items(round);
        for (int i = 0; i < SINGLE_ITEMS; i++) {
            settlement.record(items.get(i));
            finished.accept(2 + i);
        }
        settlement.recordAll(items.subList(SINGLE_ITEMS, items.size()));
        finished.accept(2 + SINGLE_ITEMS);
        settlement.tick(FIRST_DAY.plusDays(round));
        finished.accept(3 + SINGLE_ITEMS);
    }

    static List<Item> items(int round) {
        Random random = new Random(round);
        return IntStream.range(0, 200)
                .mapToObj(i -> new Item(
                        random.nextInt(8) == 0 ? ItemKind.REFUND : ItemKind.SALE,
                        round + "-" + i,
                        "seller" + random.nextInt(1 + random.nextInt(SELLERS)),
                        new Money(random.nextInt(10_000), Currency.getInstance("USD")),
                        FIRST_DAY.plusDays(round),
                        "order" + random.nextInt(20),
                        null))
                .toList();
    }
}
