package dev.fairmatch.jdbi;

import static dev.fairmatch.jdbi.People.DAY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.settlement.Backlog;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Settlement;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tables that hold only working state do not grow for ever. */
class HousekeepingTest {
    private final TestSchema schema = TestSchema.migrated();
    private final Settlement settlement = Settlement.builder(schema.database.settlementStore(), new Capacity(1, 1))
            .build();
    private Instant now = Instant.parse("2027-01-02T00:00:00Z");

    @AfterEach
    void drop() {
        schema.close();
    }

    @Test
    void aTickDropsTheCountsOfEarlierDatesAndEveryDatesBacklogStaysRight() {
        IntStream.range(0, 5).forEach(day -> settlement.record(sale("s" + day, day)));

        settlement.tick(DAY.plusDays(2));

        assertThat(countedDays()).containsExactly("2", "3", "4");
        assertThat(IntStream.range(0, 5).map(this::dueOn)).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aTickLeavesTheCountThatAnOpenTransactionHoldsToTheNext() throws SQLException {
        settlement.recordAll(List.of(sale("a", 0), sale("b", 1)));
        try (Connection host = TestServer.POOL.getConnection()) {
            host.setAutoCommit(false);
            settlement.on(schema.database.settlementStoreIn(host)).record(sale("late", 0));
            settlement.tick(DAY.plusDays(2));
            host.commit();
        }
        assertThat(countedDays()).containsExactly("0");
        assertThat(dueOn(2)).isEqualTo(2);

        settlement.tick(DAY.plusDays(3));
        assertThat(countedDays()).isEmpty();
    }

    @Test
    void anAlertIsForgottenNinetyDaysAfterItWasSentButNeverBefore() {
        List<String> sent = new ArrayList<>();
        Jobs jobs = Jobs.builder(schema.database)
                .clock(() -> now)
                .alerts(text -> {
                    if (text.contains(DAY.toString())) {
                        throw new IllegalStateException("not delivered");
                    }
                    sent.add(text);
                })
                .build();
        jobs.expectMatch(DAY);
        jobs.expectMatch(DAY.plusDays(1));

        now = now.plus(Duration.ofDays(89));
        jobs.check();
        jobs.expectMatch(DAY.plusDays(1));
        assertThat(sent).hasSize(1);

        now = now.plus(Duration.ofDays(2));
        jobs.check();
        assertThat(schema.column("SELECT subject FROM $schema.alert")).containsExactly("missed match " + DAY);
    }

    private static Item sale(String key, int day) {
        return Item.sale(key, "kiosk", Money.of("1", "USD"), DAY.plusDays(day));
    }

    private int dueOn(int day) {
        return settlement.backlogs(DAY.plusDays(day)).stream()
                .mapToInt(Backlog::items)
                .sum();
    }

    private List<String> countedDays() {
        return schema.column("SELECT due - DATE '" + DAY + "' FROM $schema.due_count ORDER BY due");
    }
}
