package dev.fairmatch.jdbi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.ConflictException;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.ItemKind;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Payout;
import dev.fairmatch.settlement.PayoutOutcome;
import dev.fairmatch.settlement.PayoutStatus;
import dev.fairmatch.settlement.SellerStatus;
import dev.fairmatch.settlement.SellerTerms;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.store.Access;
import dev.fairmatch.settlement.store.SettlementStore;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a database can show: hosts' transactions and pools, constraints and the audit. */
class SettlementTransactionsTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 2);

    private final TestSchema schema = TestSchema.migrated();
    private final Settlement settlement = on(schema.database).build();

    @AfterEach
    void drop() {
        schema.close();
    }

    @Test
    void aLowerIdThatCommitsAfterATickIsSettledByTheNextAndDelaysNobody() throws SQLException {
        settlement.record(sale("first", "A", 1));
        try (Connection host = begin()) {
            joined(host).record(sale("low", "A", 20));
            settlement.record(sale("high", "B", 300));

            assertThat(settlement.tick(DAY).lines())
                    .extracting(line -> line.payout().minorUnits())
                    .containsExactly(1L, 300L);
            host.commit();
        }

        assertThat(settlement.tick(DAY.plusDays(1)).lines())
                .extracting(line -> line.payout().minorUnits())
                .containsExactly(20L);
        assertThat(schema.database.auditSettlement()).isEmpty();
    }

    @Test
    void whatIsRecordedInsideATickWaitsForNothingAndCountsAsLater() {
        settlement.record(sale("s", "A", 500));
        Settlement pausing = on(schema.database)
                .policy(tick -> {
                    CompletableFuture.runAsync(() -> settlement.recordAll(
                                    List.of(Item.refund("r", "A", won(200), DAY), sale("t", "B", 1))))
                            .join();
                    return FairnessPolicy.id().allocate(tick);
                })
                .build();

        assertThat(pausing.tick(DAY).used()).isEqualTo(1);
        assertThat(settlement.statementsOf("A").get(0).reserved()).isEqualTo(won(200));
        assertThat(settlement.tick(DAY.plusDays(1)).used()).isEqualTo(2);
        assertThat(schema.database.auditSettlement()).isEmpty();
    }

    @Test
    void anItemGoesWithTheHostsRollback() throws SQLException {
        try (Connection host = begin()) {
            joined(host).record(sale("s", "A", 500));
            host.rollback();
        }

        assertThat(settlement.statementsOf("A")).isEmpty();
    }

    @Test
    void aRaceLostInsideTheHostsTransactionLeavesItsWritesWhole() throws Exception {
        schema.execute("CREATE TABLE $schema.orders (id text)");
        try (Connection host = begin();
                Connection rival = begin()) {
            host.createStatement().execute("INSERT INTO " + schema.name + ".orders VALUES ('kept')");
            joined(rival).record(sale("s", "B", 800));
            CompletableFuture<Boolean> late =
                    CompletableFuture.supplyAsync(() -> joined(host).record(sale("s", "A", 700)));
            awaitAWaiter();
            rival.commit();

            assertThatThrownBy(late::join).hasCauseInstanceOf(ConflictException.class);
            host.commit();
        }

        assertThat(schema.column("SELECT id FROM $schema.orders")).containsExactly("kept");
        assertThat(settlement.statementsOf("A")).isEmpty();
    }

    @Test
    void aPayoutThatWaitsForAHostKeepsNoTickWaiting() throws SQLException {
        Payout payout = payOnce();
        try (Connection host = begin()) {
            joined(host).record(sale("open", "A", 1));
            CompletableFuture<Payout> notice =
                    CompletableFuture.supplyAsync(() -> settlement.reportOutcome(payout.key(), PayoutOutcome.FAILED));
            awaitAWaiter();

            settlement.hold("Z");
            assertThat(settlement.tick(DAY.plusDays(1)).used()).isZero();
            host.commit();
            assertThat(notice.join().status()).isEqualTo(PayoutStatus.REJECTED);
        }
    }

    @Test
    void overlappingBatchesOfNewSellersNeitherDeadlockNorGiveUp() {
        ExecutorService threads = Executors.newFixedThreadPool(5);
        List<CompletableFuture<Void>> batches = IntStream.range(0, 80)
                .mapToObj(batch -> CompletableFuture.runAsync(
                        () -> {
                            try (Connection host = begin()) {
                                joined(host)
                                        .recordAll(new Random(batch)
                                                .ints(batch % 20 == 0 ? 2000 : 5, 0, 10 + 20 * batch)
                                                .distinct()
                                                .mapToObj(seller -> sale(batch + "-" + seller, "s" + seller, 1))
                                                .toList());
                                host.commit();
                            } catch (SQLException e) {
                                throw new DatabaseException(e);
                            }
                        },
                        threads))
                .toList();
        threads.shutdown();

        batches.forEach(CompletableFuture::join);
        assertThat(schema.database.auditSettlement()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"new seller", "known seller"})
    void aHostWhoseSnapshotIsTooOldIsToldToRepeatItsTransaction(String seller) throws SQLException {
        settlement.hold("known seller");
        try (Connection host = begin()) {
            host.createStatement().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT 1");
            settlement.record(sale("rival", seller, 1));

            assertThatThrownBy(() -> joined(host).record(sale("late", seller, 1)))
                    .isInstanceOfSatisfying(
                            DatabaseException.class,
                            e -> assertThat(e.sqlState()).contains("40001"));
        }
    }

    @Test
    void joiningNeedsATransactionAndIsNotForTicks() throws SQLException {
        try (Connection host = TestServer.POOL.getConnection()) {
            assertThatThrownBy(() -> joined(host).record(sale("s", "A", 1))).hasMessageContaining("autocommit on");
            host.setAutoCommit(false);
            assertThatThrownBy(() -> joined(host).tick(DAY)).hasMessageContaining("a transaction of its own");
        }
    }

    @Test
    void aPoolWithAutocommitOffAndItsOwnIsolationStillCommits() {
        try (HikariDataSource pool = TestServer.pool(config -> {
            config.setAutoCommit(false);
            config.setTransactionIsolation("TRANSACTION_SERIALIZABLE");
            config.setSchema("public");
            config.setConnectionInitSql("SELECT 1");
        })) {
            Settlement manual = on(Database.on(pool).inSchema(schema.name)).build();
            manual.record(sale("s", "A", 500));
            manual.tick(DAY);
        }

        assertThat(settlement.payoutsOf("A")).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(PayoutStatus.class)
    void everyPayoutStatusRoundTrips(PayoutStatus status) {
        Payout made = payOnce();
        Instant late = Instant.parse("2027-01-02T23:59:59.999999600Z");
        Function<Instant, Payout> at =
                time -> new Payout(made.key(), "A", made.amount(), made.tick(), status, time, time);
        SettlementStore store = schema.database.settlementStore();
        store.transact(Access.AMEND, (reader, changes) -> changes.payouts().add(at.apply(late)));

        assertThat(settlement.payoutsIn(status)).containsExactly(at.apply(late.truncatedTo(ChronoUnit.MICROS)));
        assertThat(store.<Boolean>transact(
                        Access.READ,
                        (reader, changes) -> reader.nextToDispatch(late).isPresent()))
                .isEqualTo(status.awaitsDispatch());
    }

    @Test
    void everyKindAndSellerStatusRoundTrips() {
        for (ItemKind kind : ItemKind.values()) {
            Item item = new Item(kind, "k", "A", won(1), DAY, null, null);
            assertThat(List.of(settlement.record(item), settlement.record(item)))
                    .containsExactly(true, false);
        }
        for (SellerStatus status : SellerStatus.values()) {
            SellerTerms terms = new SellerTerms(status, 0.1, Map.of(won(1).currency(), won(Long.MAX_VALUE)), 3);
            settlement.updateTerms("A", old -> terms);
            assertThat(settlement.explain("A", DAY).terms()).isEqualTo(terms);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE $schema.payout SET amount = 501",
                "DELETE FROM $schema.payout",
                "UPDATE $schema.item SET amount = 1",
                "INSERT INTO $schema.settled_item SELECT * FROM $schema.settled_item",
                "INSERT INTO $schema.payout (amount, not_before, tick_day, tick_number, key, seller_id, currency, status) SELECT amount, not_before, tick_day, tick_number, 'other', seller_id, currency, status FROM $schema.payout"
            })
    void theSchemaRefusesWhatWouldBreakAPromise(String sql) {
        payOnce();

        assertThatThrownBy(() -> schema.execute(sql))
                .isInstanceOfSatisfying(
                        DatabaseException.class,
                        e -> assertThat(e.sqlState().orElseThrow()).startsWith("23"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            UPDATE $schema.account SET sales = 501            | sales
            UPDATE $schema.payout SET status = 'REJECTED'     | payouts
            DELETE FROM $schema.queue                         | unsettled items
            UPDATE $schema.queue SET amount = 9               | queued items
            UPDATE $schema.intake SET debits = 1              | recorded debits
            DELETE FROM $schema.tick_line                     | payouts in tick lines
            """)
    void theAuditFindsTampering(String sql, String figure) {
        payOnce();
        settlement.record(sale("waiting", "A", 70));
        schema.execute(sql);

        assertThat(schema.database.auditSettlement())
                .extracting(Discrepancy::figure)
                .contains(figure);
    }

    @Test
    void aPolicyThatCallsBackIsRefusedAndNotLeftWaiting() {
        Settlement nested = on(schema.database)
                .policy(tick -> {
                    settlement.hold("A");
                    return List.of();
                })
                .build();

        assertThatThrownBy(() -> nested.tick(DAY)).hasMessageContaining("must not use the settlement");
    }

    private void awaitAWaiter() {
        while (schema.column("SELECT pid FROM pg_locks WHERE NOT granted AND locktype = 'transactionid'")
                .isEmpty()) {
            Thread.onSpinWait();
        }
    }

    private Payout payOnce() {
        settlement.record(sale("s", "A", 500));
        settlement.tick(DAY);
        return settlement.payoutsOf("A").get(0);
    }

    private Settlement joined(Connection host) {
        return settlement.on(schema.database.settlementStoreIn(host));
    }

    private static Connection begin() throws SQLException {
        Connection connection = TestServer.POOL.getConnection();
        connection.setAutoCommit(false);
        return connection;
    }

    private static Settlement.Builder on(Database database) {
        return Settlement.builder(database.settlementStore(), new Capacity(1, 10));
    }

    private static Item sale(String key, String seller, long amount) {
        return Item.sale(key, seller, won(amount), DAY);
    }

    private static Money won(long amount) {
        return new Money(amount, Currency.getInstance("KRW"));
    }
}
