package dev.fairmatch.examples.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.StageException;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.PayoutDispatcher;
import dev.fairmatch.settlement.PayoutOutcome;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.web.SlackWebhook;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each alert, from a real database to a mock of Slack on loopback. */
class AlertsTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 2);
    private static EmbeddedPostgres server;
    private static int schemas;

    private final List<String> posted = Collections.synchronizedList(new ArrayList<>());
    private final Database database = Database.on(server.getPostgresDatabase()).inSchema("alerts" + schemas++);
    private final Matchmaker.Builder matchmaker = Matchmaker.builder();
    private volatile Instant now = Instant.parse("2027-01-02T02:00:00Z");
    private volatile int status = 200;
    private HttpServer slack;
    private Settlement settlement;

    @BeforeAll
    static void startServer() throws IOException {
        server = EmbeddedPostgres.start();
    }

    @AfterAll
    static void stopServer() throws IOException {
        server.close();
    }

    @BeforeEach
    void start() throws IOException {
        slack = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        slack.createContext("/", exchange -> {
            posted.add(new ObjectMapper()
                    .readTree(exchange.getRequestBody())
                    .get("text")
                    .asText());
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        slack.start();
        database.migrate();
        settlement = Settlement.builder(database.settlementStore(), new Capacity(1, 1))
                .build();
        StoredMatching.builder(database)
                .build()
                .saveAll(Market.of(Stream.of("a", "b")
                        .map(id -> Member.builder(id)
                                .gender(Gender.MALE)
                                .age(30)
                                .seeks(Seeks.ANY)
                                .traits(TraitSet.numbered(2).of(1, 2))
                                .build())
                        .toList()));
    }

    @AfterEach
    void stop() {
        slack.stop(0);
    }

    @Test
    void aFailedRunIsAlertedWithoutItsMessage() {
        matchmaker.scorer((a, b) -> {
            throw new IllegalStateException("openness 77");
        });

        assertThatThrownBy(() -> node().match(DAY)).isInstanceOf(StageException.class);
        assertThat(posted)
                .containsExactly("The match for 2027-01-02 failed with StageException; the log has the details.");
    }

    @Test
    void membersButNoMatchesAreAlertedOnceAndAFailingAlertFailsNoJob() {
        node().match(DAY);
        assertThat(posted).isEmpty();

        status = 410;
        assertThat(node().match(DAY.plusDays(1)).pairs()).isZero();
        status = 200;
        node().match(DAY.plusDays(1));
        assertThat(posted).hasSize(1);
        for (int check = 0; check < 2; check++) {
            now = now.plus(Duration.ofMinutes(6));
            node().check();
        }

        assertThat(posted)
                .hasSize(2)
                .containsOnly("The match for 2027-01-03 introduced nobody, though 2 of 2 members took part.");
    }

    @Test
    void aRunIsAlertedAsItPassesAnHour() {
        Jobs watcher = node();
        List<Integer> alertsSoFar = new ArrayList<>();
        matchmaker.listener((phase, fraction) -> {
            now = now.plus(Duration.ofMinutes(25));
            watcher.check();
            alertsSoFar.add(posted.size());
        });

        node().match(DAY);

        assertThat(alertsSoFar).startsWith(0, 0, 1, 1);
        assertThat(posted).containsExactly("The match for 2027-01-02 began over an hour ago, and has not finished.");
    }

    @Test
    void aRunThatNeverStartedIsAlertedByOneNode() {
        node().match(DAY);
        Stream.of(DAY, DAY.plusDays(1), DAY.plusDays(1)).forEach(date -> node().expectMatch(date));

        assertThat(posted).containsExactly("The match for 2027-01-03 never started.");
    }

    @Test
    void aSellerWhoHasWaitedTooLongIsNamedAsText() {
        Stream.of("1", "2").forEach(key -> settlement.record(Item.sale(key, "<!channel>", Money.of("1", "USD"), DAY)));

        node().tick(new TickId(DAY.plusDays(3), 0));
        node().tick(new TickId(DAY.plusDays(4), 0));

        assertThat(posted).singleElement().asString().startsWith("Seller &lt;!channel&gt; had waited 4 days");
    }

    @Test
    void aPayoutThatStaysUnknownIsAlertedAndAgainWhenItNeedsAnOperator() throws InterruptedException {
        settlement.record(Item.sale("1", "kiosk", Money.of("1", "USD"), DAY));
        String key = settlement
                .payoutsOf(node().tick(new TickId(DAY, 0)).lines().get(0).sellerId())
                .get(0)
                .key();
        PayoutDispatcher dispatcher = PayoutDispatcher.builder(settlement, payout -> PayoutOutcome.UNKNOWN)
                .clock(() -> now)
                .build();
        List<Integer> alertsSoFar = new ArrayList<>();

        for (int minutes : List.of(0, 10, 10, 10, 2000)) {
            now = now.plus(Duration.ofMinutes(minutes));
            dispatcher.dispatch();
            node().check();
            alertsSoFar.add(posted.size());
        }

        assertThat(alertsSoFar).containsExactly(0, 0, 1, 1, 2);
        assertThat(posted.get(1)).endsWith(key + " NEEDS_OPERATOR");
    }

    @Test
    void aDatabaseThatIsAwayIsAlertedOnce() {
        Database lost = Database.connect(server.getJdbcUrl("postgres", "postgres"), null)
                .inSchema(database.schema());
        Jobs jobs = Jobs.builder(lost).alerts(webhook()).clock(() -> now).build();
        lost.close();

        jobs.check();
        jobs.check();

        assertThat(posted).singleElement().asString().contains("cannot be read");
    }

    @Test
    void theStockExampleEndsAtEachShopsLastCount() throws SQLException {
        ShopStock.main(new String[] {server.getJdbcUrl("postgres", "postgres")});

        try (Connection connection = server.getPostgresDatabase().getConnection();
                ResultSet row =
                        connection.createStatement().executeQuery("SELECT count(*), max(on_hand) FROM stock_example")) {
            assertThat(row.next()).isTrue();
            assertThat(List.of(row.getInt(1), row.getInt(2))).containsExactly(1000, 0);
        }
    }

    private Jobs node() {
        return Jobs.builder(database)
                .matching(StoredMatching.builder(database)
                        .matchmaker(matchmaker.build())
                        .clock(() -> now)
                        .build())
                .settlement(settlement)
                .alerts(webhook())
                .clock(() -> now)
                .build();
    }

    private SlackWebhook webhook() {
        return new SlackWebhook("http://127.0.0.1:" + slack.getAddress().getPort() + "/");
    }
}
