package dev.fairmatch.benchmarks.database;

import dev.fairmatch.benchmarks.Backlogs;
import dev.fairmatch.benchmarks.Race;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Settlement ticks over the sales of 5,000 sellers. */
final class Ticks {
    private static final int SELLERS = 5000;
    private static final int DAYS = 100;
    private static final LocalDate LAST_DAY = Backlogs.FIRST_DAY.plusDays(DAYS);

    private final Server server;

    Ticks(Server server) {
        this.server = server;
    }

    void besideSpringBatch() throws Exception {
        int items = 100_000;
        int warmUps = 2;
        int rounds = 5;
        List<Database> databases = new ArrayList<>(List.of(filled("bench_ticks", (warmUps + rounds + 1) * items)));
        Settlement settlement = Settlement.builder(databases.get(0).settlementStore(), new Capacity(items / 500, 500))
                .build();
        Race race = new Race("A tick of 100,000 items").add("fairmatch", round -> tick(settlement, round, items));
        for (int chunk : new int[] {1000, 10_000, 100_000}) {
            databases.add(filled("bench_ticks_" + chunk, (warmUps + rounds + 1) * items));
            race.add(
                    "Spring Batch, chunks of " + chunk,
                    round -> new SpringBatchTick(server.pool(), "bench_ticks_" + chunk, new TickId(LAST_DAY, round))
                            .run(items, chunk));
        }
        server.tidy();
        race.run(warmUps, rounds);
        for (Database database : databases) {
            Settlement other = settlement.on(database.settlementStore());
            if (!database.auditSettlement().isEmpty()
                    || !other.statementsOf("seller-1").equals(settlement.statementsOf("seller-1"))) {
                throw new IllegalStateException("the two did not make the same writes");
            }
        }
    }

    void byBacklog() throws Exception {
        Database large = filled("bench_large", 5_000_000);
        AtomicInteger ticks = new AtomicInteger();
        for (FairnessPolicy policy : FairnessPolicy.builtIn()) {
            Database small = filled("bench_small", 50_000);
            server.tidy();
            Race race = new Race("A tick of up to 1,000 items under " + policy.name());
            for (Database database : List.of(small, large)) {
                // Pages of one item, so that every policy fills the tick over either backlog.
                Settlement settlement = Settlement.builder(database.settlementStore(), new Capacity(1000, 1))
                        .policy(policy)
                        .build();
                race.add(
                        database.equals(small) ? "50,000 waiting" : "5,000,000 waiting",
                        round -> tick(settlement, ticks.getAndIncrement(), 1000));
            }
            race.run(6, 9);
        }
    }

    private static void tick(Settlement settlement, int number, int expected) {
        int used = settlement.tick(new TickId(LAST_DAY, number)).used();
        if (used != expected) {
            throw new IllegalStateException("the tick settled " + used + " items");
        }
    }

    /** Each seller's first sale comes last, so that all of them keep waiting. */
    private Database filled(String schema, int items) {
        Database database = server.fresh(schema);
        Settlement settlement = Settlement.builder(database.settlementStore(), new Capacity(1, 1))
                .build();
        Random random = new Random(0);
        long began = System.nanoTime();
        for (int first = 0; first < items; first += 50_000) {
            settlement.recordAll(IntStream.range(first, first + 50_000)
                    .mapToObj(number -> Backlogs.sale(items - 1 - number, SELLERS, number / (items / DAYS), random))
                    .toList());
        }
        System.err.printf(Locale.ROOT, "Recorded %,d items in %.1f s%n", items, (System.nanoTime() - began) / 1e9);
        return database;
    }
}
