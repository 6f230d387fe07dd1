package dev.fairmatch.jdbi.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.fairmatch.jdbi.JobListener;
import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.jdbi.TestSchema;
import dev.fairmatch.jdbi.meters.Meters;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickReport;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is due when, by a clock that the test sets. */
class RoutinesTest {
    private static final ZoneId SEOUL = ZoneId.of("Asia/Seoul");

    private final TestSchema schema = TestSchema.migrated();
    private final List<String> alerts = new ArrayList<>();
    private final List<String> done = new ArrayList<>();
    private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
    private Instant now = Instant.EPOCH;
    private final Jobs jobs = Jobs.builder(schema.database)
            .matching(StoredMatching.builder(schema.database).clock(() -> now).build())
            .settlement(Settlement.builder(schema.database.settlementStore(), new Capacity(1, 1))
                    .build())
            .clock(() -> now)
            .alerts(alerts::add)
            .listener(new Meters(meters))
            .listener(new JobListener() {
                @Override
                public void matched(RunRecord run) {
                    done.add(run.date() + " at " + now);
                }

                @Override
                public void ticked(TickReport tick, Duration time) {
                    done.add(tick.id().toString());
                }
            })
            .build();

    @AfterEach
    void drop() {
        schema.close();
    }

    @ParameterizedTest
    @CsvSource({
        "Europe/Berlin,2026-03-28T12:00:00Z,2026-03-29 at 2026-03-29T01:00:00Z,2026-03-30 at 2026-03-30T00:30:00Z",
        "Europe/Berlin,2026-10-24T12:00:00Z,2026-10-25 at 2026-10-25T00:30:00Z,2026-10-26 at 2026-10-26T01:30:00Z",
        "America/New_York,2026-03-07T17:00:00Z,2026-03-08 at 2026-03-08T07:00:00Z,2026-03-09 at 2026-03-09T06:30:00Z",
        "Asia/Seoul,2027-01-01T00:00:00Z,2027-01-02 at 2027-01-01T17:30:00Z,2027-01-03 at 2027-01-02T17:30:00Z"
    })
    void halfPastTwoComesOnceOnEachDate(ZoneId zone, Instant start, String first, String second) {
        watch(new DailyMatch(jobs, new Timetable("0 30 2 * * *", zone)), start, Duration.ofDays(2));

        assertThat(done).containsExactly(done.get(0), first, second);
        assertThat(done.get(0)).as("the first start catches up its own day").endsWith(start.toString());
        assertThat(alerts).isEmpty();
        assertThat(meters.get("fairmatch.match.time").timer().count()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-03-28T23:45:00Z", "2026-10-24T22:45:00Z"})
    void eachTimeOnTheWallClockHasOneTickWhenClocksChange(Instant quarterToOne) {
        watch(
                new Ticks(jobs, new Timetable("0 0/30 1-3 * * *", ZoneId.of("Europe/Berlin"))),
                quarterToOne,
                Duration.ofHours(6));

        assertThat(done).map(id -> id.substring(11)).containsExactly("3600", "5400", "7200", "9000", "10800", "12600");
    }

    @Test
    void afterDowntimeOnlyTodayIsMatchedButEveryTickRuns() {
        Timetable daily = new Timetable("0 0 2 * * *", SEOUL);
        LocalDateTime progress = LocalDateTime.parse("2027-01-01T02:00:00");
        now = Instant.parse("2027-01-04T03:00:00Z");

        new DailyMatch(jobs, daily).catchUp(progress, now);
        new Ticks(jobs, daily).catchUp(progress, now);
        new Ticks(jobs, daily).catchUp(progress, now);

        assertThat(done)
                .containsExactly("2027-01-04 at " + now, "2027-01-02#7200", "2027-01-03#7200", "2027-01-04#7200");
        assertThat(alerts)
                .startsWith(
                        "The match for 2027-01-02 never started.",
                        "The match for 2027-01-03 never started.",
                        "The settlement tick 2027-01-02#7200 is overdue.")
                .hasSize(5);
        assertThat(meters.get("fairmatch.alerts").counter().count()).isEqualTo(5);
    }

    @Test
    void theWatchdogNoticesWhatNoSchedulerStartsOnceItsGraceIsOver() {
        Timetable daily = new Timetable("0 0 2 * * *", SEOUL);
        now = Instant.parse("2027-01-01T16:00:00Z");
        Watchdog watchdog = new Watchdog(jobs, List.of(new DailyMatch(jobs, daily), new Ticks(jobs, daily)));
        now = Instant.parse("2027-01-01T17:14:00Z");
        watchdog.run();
        assertThat(alerts).isEmpty();

        now = Instant.parse("2027-01-01T17:16:00Z");
        watchdog.run();
        watchdog.run();

        assertThat(alerts)
                .containsExactlyInAnyOrder(
                        "The match for 2027-01-02 never started.", "The settlement tick 2027-01-02#7200 is overdue.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 2 * * *", "0 0 2 30 2 *", "-", "nightly"})
    void aCronExpressionThatIsWrongOrNeverComesIsRefused(String cron) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Schedule.builder(jobs).match(cron, SEOUL))
                .withMessageContaining(cron);
    }

    /** Looks every five minutes. */
    private void watch(Routine routine, Instant start, Duration time) {
        LocalDateTime progress = routine.firstProgress(start);
        for (now = start; now.isBefore(start.plus(time)); now = now.plusSeconds(300)) {
            progress = routine.catchUp(progress, now);
        }
    }
}
