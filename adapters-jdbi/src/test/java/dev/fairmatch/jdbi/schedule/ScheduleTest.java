package dev.fairmatch.jdbi.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.jdbi.TestSchema;
import dev.fairmatch.jdbi.TestServer;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.testing.ChildJvm;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static final ZoneId SEOUL = ZoneId.of("Asia/Seoul");

    @SuppressWarnings("TimeInStaticInitializer") // Any one moment will do.
    private static final long ORIGIN = Long.getLong("origin", Instant.now().toEpochMilli());

    private final TestSchema schema = TestSchema.migrated();

    /** A node, given a URL and a schema. The first to begin a run says so and stalls, until it is killed. */
    public static void main(String[] args) {
        Database database = Database.connect(args[0], null).inSchema(args[1]);
        StoredMatching records = StoredMatching.builder(database).build();
        Matchmaker matchmaker = Matchmaker.builder()
                .listener((phase, fraction) -> {
                    if (records.recentRuns(9).size() == 1) {
                        System.out.println("stalled");
                        new CompletableFuture<>().join();
                    }
                })
                .build();
        schedule(Jobs.builder(database)
                .matching(
                        StoredMatching.builder(database).matchmaker(matchmaker).build()));
    }

    @BeforeEach
    void saveMembers() {
        StoredMatching.builder(schema.database)
                .build()
                .saveAll(Market.of(Stream.of("a", "b").map(ScheduleTest::anyone).toList()));
    }

    @AfterEach
    void drop() {
        schema.close();
    }

    @Test
    void threeNodesOfWhichOneIsKilledMidRunCompleteTheDateOnce() throws Exception {
        List<Process> nodes = new ArrayList<>();
        try {
            CompletableFuture<Process> stalled = new CompletableFuture<>();
            for (int i = 0; i < 3; i++) {
                Process node = ChildJvm.start(
                        List.of("-Dorigin=" + ORIGIN, getClass().getName(), TestServer.URL, schema.name));
                nodes.add(node);
                new Thread(() -> node.inputReader(StandardCharsets.UTF_8)
                                .lines()
                                .findFirst()
                                .ifPresent(line -> stalled.complete(node)))
                        .start();
            }
            stalled.get(1, TimeUnit.MINUTES).toHandle().destroyForcibly();

            awaitRow("SELECT task_name FROM $schema.scheduled_task WHERE last_success IS NOT NULL");
        } finally {
            nodes.forEach(node -> node.toHandle().destroyForcibly());
        }

        assertThat(schema.column("SELECT day || ' ' || status || ' ' || pairs FROM $schema.run ORDER BY id"))
                .containsExactly("2027-01-02 STARTED 0", "2027-01-02 COMPLETE 1");
    }

    @Test
    void aFailedRunIsAlertedOnceAndTriedAgainAndAManualRunChangesNothing() throws InterruptedException {
        AtomicInteger calls = new AtomicInteger();
        List<String> alerts = Collections.synchronizedList(new ArrayList<>());
        Matchmaker flaky = Matchmaker.builder()
                .threads(1)
                .scorer((a, b) -> calls.incrementAndGet() <= 4 ? Double.NaN : 1)
                .build();

        try (Schedule schedule = schedule(Jobs.builder(schema.database)
                .matching(StoredMatching.builder(schema.database)
                        .matchmaker(flaky)
                        .build())
                .alerts(alerts::add))) {
            awaitRow("SELECT status FROM $schema.run WHERE status = 'COMPLETE'");
            assertThat(schedule.matchNow().pairs()).isEqualTo(1);
        }

        assertThat(schema.column("SELECT status FROM $schema.run ORDER BY id"))
                .containsExactly("FAILED", "FAILED", "COMPLETE");
        assertThat(alerts)
                .containsExactly("The match for 2027-01-02 failed with StageException; the log has the details.");
    }

    @Test
    void twoNodesTickEachScheduledSecondOnce() throws InterruptedException {
        Jobs jobs = Jobs.builder(schema.database)
                .settlement(Settlement.builder(schema.database.settlementStore(), new Capacity(1, 1))
                        .build())
                .clock(fromNoonInSeoul())
                .build();
        Schedule.Builder everySecond =
                Schedule.builder(jobs).ticks("* * * * * *", SEOUL).heartbeat(Duration.ofMillis(300));

        List<Schedule> nodes = List.of(everySecond.start(), everySecond.start());
        awaitRow("SELECT '' FROM $schema.tick HAVING count(*) >= 3");
        nodes.forEach(Schedule::close);

        assertThat(schema.column("SELECT max(number) - min(number) + 1 - count(*) FROM $schema.tick"))
                .containsExactly("0");
    }

    @Test
    void aTickByHandIsDatedInTheSchedulesZoneAndRunsOnceInASecond() {
        Settlement settlement = Settlement.builder(schema.database.settlementStore(), new Capacity(1, 1))
                .build();
        LocalDate day = LocalDate.of(2027, 1, 2);
        Stream.of("s1", "s2").forEach(key -> settlement.record(Item.sale(key, "kiosk", Money.of("1", "USD"), day)));
        Jobs jobs = Jobs.builder(schema.database)
                .settlement(settlement)
                .clock(() -> Instant.parse("2027-01-01T15:01:05.5Z"))
                .build();

        try (Schedule schedule =
                Schedule.builder(jobs).ticks("0 0 2 * * *", SEOUL).start()) {
            TickReport tick = schedule.tickNow();

            assertThat(tick.id()).isEqualTo(new TickId(day, 65));
            assertThat(tick.used()).isOne();
            assertThat(schedule.tickNow()).isEqualTo(tick);
            assertThatIllegalStateException().isThrownBy(schedule::matchNow);
        }
        assertThat(settlement.backlogs(day)).hasSize(1);
    }

    @Test
    void aTopUpByHandRunsTheDayOnceAndThenServesNewcomers() {
        StoredMatching matching = StoredMatching.builder(schema.database).build();
        Jobs jobs = Jobs.builder(schema.database)
                .matching(matching)
                .clock(fromNoonInSeoul())
                .build();

        try (Schedule schedule =
                Schedule.builder(jobs).match("0 0 23 * * *", SEOUL).start()) {
            assertThat(schedule.topUpNow()).returns(false, RunRecord::isTopUp).returns(1, RunRecord::pairs);
            matching.save(anyone("c"));

            assertThat(schedule.topUpNow()).returns(true, RunRecord::isTopUp).returns(2, RunRecord::pairs);
        }
        assertThat(matching.today("c")).hasSize(2);
    }

    private static Member anyone(String id) {
        return Member.builder(id)
                .gender(Gender.MALE)
                .age(30)
                .seeks(Seeks.ANY)
                .traits(TraitSet.numbered(2).of(1, 2))
                .build();
    }

    private static Schedule schedule(Jobs.Builder jobs) {
        return Schedule.builder(jobs.clock(fromNoonInSeoul()).build())
                .match("0 0 2 * * *", SEOUL)
                .heartbeat(Duration.ofMillis(700))
                .firstRetry(Duration.ofMillis(10))
                .start();
    }

    /** It runs at the real pace, and all processes agree on it. */
    private static InstantSource fromNoonInSeoul() {
        return InstantSource.offset(
                InstantSource.system(),
                Duration.between(Instant.ofEpochMilli(ORIGIN), Instant.parse("2027-01-02T03:00:00Z")));
    }

    private void awaitRow(String query) throws InterruptedException {
        for (int look = 0; schema.column(query).isEmpty(); look++) {
            assertThat(look).as(query).isLessThan(3000);
            Thread.sleep(20);
        }
    }
}
