package dev.fairmatch.jdbi.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.DatabaseException;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.SettlementStore;
import dev.fairmatch.testing.ChildJvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Strikes a day's job with a fault, looks at what is left, repeats the job, and compares with the same days in memory. The
 * seed picks where each fault strikes. For a long run, set {@code -Dfault.rounds} and {@code -Dfault.seed}.
 */
class FaultRunTest {
    private enum Fault {
        KILLED_JOB,
        DROPPED_COMMIT,
        SERVER_CRASH,
        TWO_NODES
    }

    private final Random random = new Random(Long.getLong("fault.seed", 1));
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Settlement reference = Job.settlement(SettlementStore.inMemory());
    private final Market.Builder market = Market.builder();
    private final AtomicInteger lastStep = new AtomicInteger();
    private CrashingServer server;
    private Provider provider;
    private int round;

    @Test
    void noFaultLeavesHalfADayOrLosesOrDoublesMoney(@TempDir Path folder) throws Exception {
        provider = new Provider(Files.createFile(folder.resolve("requests")));
        Map<String, Integer> strikes = new TreeMap<>();
        try (CrashingServer started = new CrashingServer(folder.resolve("data"))) {
            server = started;
            saveMembers();
            for (round = 0; round < Integer.getInteger("fault.rounds", 8); round++) {
                Fault fault = List.of(Fault.values()).get(round % Fault.values().length);
                DailyMatches day = Job.MATCHMAKER.match(market.build(), Job.FIRST_DAY.plusDays(round));
                market.introductions(day);
                Job.settle(reference, round, step -> {});
                lastStep.set(0);

                boolean stopped = strike(fault);
                strikes.merge(
                        fault + (stopped ? " stopped it after step " + lastStep : " let it finish"), 1, Integer::sum);
                checkWhatIsLeft(day);
                Job.run(server.url(), round, true, provider, lastStep::set);
                checkWhatIsLeft(day);
                checkMoney();
            }
        } finally {
            threads.shutdown();
        }
        strikes.forEach((what, rounds) -> System.out.println(what + ": " + rounds));
        assertThat(strikes.keySet()).anyMatch(what -> what.contains("stopped"));
    }

    /** Returns whether the fault stopped the job. */
    private boolean strike(Fault fault) throws Exception {
        // As often in the match as in all the other steps, since it has the most to leave half done.
        int step = random.nextBoolean() ? 0 : random.nextInt(1, Job.STEPS);
        double delay = random.nextDouble();
        return switch (fault) {
            case KILLED_JOB -> killJob(step, (long) (delay * (step == 0 ? 600 : 40)));
            case DROPPED_COMMIT -> {
                try (CommitCutter cutter = new CommitCutter(server.port(), random.nextBoolean())) {
                    int commits = step == 0 || step == Job.STEPS - 1 ? (int) (delay * 5) : 0;
                    yield failed(start(cutter.url(), step, () -> cutter.cutAfter(commits)));
                }
            }
            case SERVER_CRASH -> {
                CountDownLatch reached = new CountDownLatch(1);
                Future<?> job = start(server.url(), step, reached::countDown);
                assertThat(reached.await(1, TimeUnit.MINUTES)).isTrue();
                Thread.sleep((long) (delay * (step == 0 ? 30 : 3)));
                server.crashAndRestart();
                yield failed(job);
            }
            case TWO_NODES -> {
                Future<?> one = start(server.url(), step, () -> {});
                start(server.url(), step, () -> {}).get();
                one.get();
                yield false;
            }
        };
    }

    private Future<?> start(String url, int step, Runnable afterStep) {
        return threads.submit(() -> {
            Job.run(url, round, false, provider, finished -> {
                lastStep.accumulateAndGet(finished, Math::max);
                if (finished == step) {
                    afterStep.run();
                }
            });
            return true;
        });
    }

    private static boolean failed(Future<?> job) throws InterruptedException {
        try {
            job.get();
            return false;
        } catch (ExecutionException e) {
            assertThat(e).hasCauseInstanceOf(DatabaseException.class);
            return true;
        }
    }

    private boolean killJob(int step, long delayMillis) throws IOException, InterruptedException {
        Process job = ChildJvm.start(List.of(
                Job.class.getName(),
                server.url(),
                Integer.toString(round),
                provider.file().toString()));
        try (BufferedReader steps = job.inputReader(StandardCharsets.UTF_8)) {
            for (String line = steps.readLine(); line != null; line = steps.readLine()) {
                lastStep.set(Integer.parseInt(line));
                if (lastStep.get() == step) {
                    Thread.sleep(delayMillis);
                    // Through the handle, which leaves open what the job has already reported.
                    job.toHandle().destroyForcibly();
                }
            }
        }
        assertThat(job.waitFor()).as("finished or killed").isIn(0, 137);
        return job.exitValue() != 0;
    }

    /** Each step is there whole or not at all, and there if the job was told so. */
    private void checkWhatIsLeft(DailyMatches day) {
        try (Database database = Database.connect(server.url(), null)) {
            StoredMatching matching = StoredMatching.builder(database).build();
            boolean ran = matching.runOf(day.date()).isPresent();
            List<Match> stored = matching.introductionsOn(day.date()).stream()
                    .map(one -> new Match(one.memberId(), one.partnerId(), one.slot(), one.score()))
                    .toList();
            if (ran || lastStep.get() >= 1) {
                assertThat(stored).isNotEmpty().isEqualTo(day.stream().toList());
            } else {
                // A commit that was under way may land between the two reads.
                assertThat(stored).isIn(List.of(), day.stream().toList());
            }

            List<Item> items = Job.items(round);
            int kept = database.settlementStore()
                    .transact(
                            Access.READ,
                            (reader, changes) -> reader.items(
                                            items.stream().map(Item::id).toList())
                                    .size());
            assertThat(kept)
                    .isGreaterThanOrEqualTo(lastStep.get() > Job.SINGLE_ITEMS + 1 ? items.size() : lastStep.get() - 1);
            assertThat(kept <= Job.SINGLE_ITEMS || kept == items.size())
                    .as("%s items", kept)
                    .isTrue();
            if (lastStep.get() == Job.STEPS - 1) {
                Optional<TickReport> tick =
                        Job.settlement(database.settlementStore()).reportOf(new TickId(day.date(), 0));
                assertThat(tick).contains(reference.tick(day.date()));
            }
            assertThat(database.auditSettlement()).isEmpty();
        }
    }

    private void checkMoney() throws IOException {
        try (Database database = Database.connect(server.url(), null)) {
            Settlement stored = Job.settlement(database.settlementStore());
            for (int number = 0; number < Job.SELLERS; number++) {
                String seller = "seller" + number;
                assertThat(stored.statementsOf(seller)).isEqualTo(reference.statementsOf(seller));
                assertThat(provider.paidTo(seller))
                        .isEqualTo(reference.payoutsOf(seller).stream()
                                .mapToLong(payout -> payout.amount().minorUnits())
                                .sum());
            }
        }
    }

    private void saveMembers() {
        IntStream.range(0, 600)
                .forEach(number -> market.member(Member.builder("m" + number)
                        .gender(Gender.FEMALE)
                        .age(30)
                        .seeks(Seeks.ANY)
                        .traits(TraitSet.OCEAN.of(random.doubles(5, 0, 100).toArray()))
                        .build()));
        try (Database database = Database.connect(server.url(), null)) {
            database.migrate();
            StoredMatching.builder(database).build().saveAll(market.build());
        }
    }
}
