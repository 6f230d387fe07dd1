package dev.fairmatch.settlement;

import static dev.fairmatch.settlement.Books.DAY;
import static dev.fairmatch.settlement.Books.payouts;
import static dev.fairmatch.settlement.Books.policy;
import static dev.fairmatch.settlement.Books.refund;
import static dev.fairmatch.settlement.Books.sale;
import static dev.fairmatch.settlement.Books.sell;
import static dev.fairmatch.settlement.Books.served;
import static dev.fairmatch.settlement.Books.statement;
import static dev.fairmatch.settlement.Books.won;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.fairmatch.settlement.store.SettlementStore;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold on every store. Extend it, and supply an empty store for each test. */
public abstract class SettlementStoreContract {
    private SettlementStore store;
    private Instant now = Instant.parse("2027-01-02T00:00:00Z");

    protected abstract SettlementStore emptyStore();

    @BeforeEach
    void openStore() {
        store = emptyStore();
    }

    static Stream<Arguments> simulations() {
        return FairnessPolicy.builtIn().stream()
                .flatMap(policy -> IntStream.range(0, 2).mapToObj(seed -> Arguments.of(policy.name(), seed)));
    }

    @ParameterizedTest
    @MethodSource("simulations")
    void randomDaysKeepThePromises(String policy, int seed) throws InterruptedException {
        new Simulation(store, policy(policy), seed).run();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id          | Big 1000          | Big 1000 | Big 500, Small 10
            seller-cap  | Big 500, Small 10 | Big 1000 | Big 1000
            round-robin | Big 500, Small 10 | Big 1000 | Big 1000
            fair-share  | Big 990, Small 10 | Big 1000 | Big 510
            """)
    void aBigAndASmallSeller(String policy, String tick0, String tick1, String tick2) {
        Settlement settlement = bigAndSmall(policy, 2);

        assertThat(List.of(served(settlement, 0), served(settlement, 1), served(settlement, 2)))
                .containsExactly(tick0, tick1, tick2);
    }

    @ParameterizedTest
    @CsvSource({"seller-cap,1000", "round-robin,1500"})
    void onlyRoundRobinDealsLeftoverPages(String policy, int big) {
        assertThat(served(bigAndSmall(policy, 4), 0)).isEqualTo("Big " + big + ", Small 10");
    }

    @Test
    void aTickReportsWhoIsStarving() {
        TickReport report = bigAndSmall("id", 2).tick(DAY.plusDays(4));

        assertThat(report)
                .extracting(
                        TickReport::used,
                        TickReport::idle,
                        TickReport::itemsLeft,
                        TickReport::served,
                        TickReport::passedOver)
                .containsExactly(1000, 0, 1510L, 1, 1);
        assertThat(report.oldestWait()).contains(new Wait("Big", 4));
        assertThat(report.oldestPassedOver()).contains(new Wait("Small", 4));
    }

    @Test
    void theTurnOrderSurvivesARestartAndNewcomersJoinAtTheBack() {
        Settlement before = builder(2, 5).policy(FairnessPolicy.roundRobin()).build();
        List.of("B", "C", "D").forEach(seller -> sell(before, seller, 100));
        assertThat(served(before, 0)).isEqualTo("B 5, C 5");

        Settlement after = builder(2, 5).policy(FairnessPolicy.roundRobin()).build();
        sell(after, "A", 100);

        assertThat(List.of(served(after, 1), served(after, 2))).containsExactly("B 5, D 5", "A 5, C 5");
    }

    @Test
    void fairShareGivesWhatSmallSellersLeaveToTheRest() {
        Settlement settlement = builder(1, 6).policy(FairnessPolicy.fairShare()).build();
        Map.of("A", 1000, "B", 1, "C", 2).forEach((seller, items) -> sell(settlement, seller, items));

        assertThat(served(settlement, 0)).isEqualTo("A 3, B 1, C 2");
    }

    @Test
    void fairShareCarriesFractionsUntilWeightsAreMetExactly() {
        Settlement settlement = builder(1, 1).policy(FairnessPolicy.fairShare()).build();
        Map.of("A", 7.0, "B", 2.5, "C", 0.5).forEach((seller, weight) -> {
            settlement.updateTerms(seller, terms -> terms.withWeight(weight));
            sell(settlement, seller, 100);
        });

        assertThat(IntStream.range(0, 40)
                        .mapToObj(day -> served(settlement, day))
                        .collect(Collectors.groupingBy(line -> line, Collectors.counting())))
                .containsOnly(entry("A 1", 28L), entry("B 1", 10L), entry("C 1", 2L));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPayoutAllowsForADebitThatTheTickHadNoRoomFor(boolean byRefund) {
        Settlement settlement = builder(1, 1).build();
        settlement.recordAll(List.of(
                sale("s", "A", 1000), byRefund ? refund("r", "A", 1000) : Item.adjustment("a", "A", won(-1000), DAY)));

        settlement.tick(DAY);
        assertThat(statement(settlement, "A"))
                .extracting(Statement::balance, Statement::withholding)
                .containsExactly(won(1000), Withholding.RESERVED);
        settlement.tick(new TickId(DAY, 1));

        assertThat(payouts(settlement, "A")).isEmpty();
        assertThat(statement(settlement, "A").balance()).isEqualTo(won(0));
    }

    @Test
    void tenRefundsReturnExactlyTheFeeAndAnEleventhNone() {
        Settlement settlement =
                builder(1, 100).feePercent(new BigDecimal("1.5")).build();
        settlement.record(sale("s", "A", 1000).withOrder("o"));
        assertThat(settlement.tick(DAY).lines().get(0).fees()).isEqualTo(won(15));

        IntStream.range(0, 10)
                .forEach(i -> settlement.record(refund("r" + i, "A", 100).withOrder("o")));
        assertThat(settlement.tick(DAY.plusDays(1)).lines().get(0).fees()).isEqualTo(won(-15));

        settlement.record(refund("r10", "A", 100).withOrder("o").withFee(won(2)));
        assertThat(settlement.tick(DAY.plusDays(2)).lines().get(0).fees()).isEqualTo(won(0));
    }

    @Test
    void feesAreRoundedHalfUpUnlessCarriedAndRefundsOfNoKnownOrderReturnOnlyTheirOwn() {
        Settlement settlement =
                builder(1, 100).feePercent(new BigDecimal("1.5")).build();
        settlement.recordAll(List.of(
                sale("1", "half", 100),
                sale("2", "less", 99),
                sale("3", "own", 100).withFee(won(7)),
                refund("4", "stray", 1000).withOrder("none"),
                refund("5", "strayOwn", 1000).withFee(won(9)),
                refund("6", "together", 500).withOrder("o"),
                sale("7", "together", 1000).withOrder("o"),
                Item.adjustment("8", "untaxed", won(1000), DAY)));

        assertThat(settlement.tick(DAY).lines())
                .extracting(line -> line.fees().minorUnits())
                .containsExactly(2L, 1L, 7L, 0L, -9L, 7L, 0L);
    }

    @Test
    void anItemRecordedFromTwoThreadsCountsOnceAndOtherContentIsRefusedWithItsBatch() {
        Settlement settlement = builder(1, 10).build();
        Supplier<Boolean> record = () -> settlement.record(sale("s1", "A", 700));
        CompletableFuture<Boolean> other = CompletableFuture.supplyAsync(record);

        assertThat(List.of(record.get(), other.join())).containsExactlyInAnyOrder(true, false);
        assertThatThrownBy(() -> settlement.recordAll(List.of(sale("s2", "A", 1), sale("s1", "A", 800))))
                .isInstanceOf(ConflictException.class)
                .hasMessageContaining("sale s1");
        settlement.tick(DAY);
        assertThat(settlement.record(sale("s1", "A", 700))).isFalse();
        assertThat(payouts(settlement, "A")).containsExactly(700L);
        assertThat(settlement.record(refund("s1", "A", 1))).isTrue();
    }

    @Test
    void anItemWithALowerIdThatFallsDueLaterIsNotMissedWhicheverWayTheDatesGo() {
        Settlement settlement = builder(1, 1).build();
        settlement.recordAll(List.of(
                Item.sale("late", "A", won(1), DAY.plusDays(5)), sale("early", "A", 20), sale("third", "A", 300)));

        assertThat(settlement
                        .explain("A", DAY.plusDays(9))
                        .queue()
                        .orElseThrow()
                        .since())
                .isEqualTo(DAY);
        List.of(0, 5, 1).forEach(day -> settlement.tick(DAY.plusDays(day)));

        assertThat(payouts(settlement, "A")).containsExactly(20L, 1L, 300L);
    }

    @Test
    void twoNodesInOneTickMakeOneSetOfPayouts() {
        Settlement second = builder(1, 10).build();
        second.record(sale("s", "A", 500));
        List<CompletableFuture<TickReport>> rivals = new ArrayList<>();
        Settlement first = builder(1, 10)
                .policy(tick -> {
                    rivals.add(CompletableFuture.supplyAsync(() -> second.tick(DAY)));
                    return FairnessPolicy.id().allocate(tick);
                })
                .build();

        assertThat(first.tick(DAY)).isEqualTo(rivals.get(0).join());
        assertThat(payouts(second, "A")).containsExactly(500L);
    }

    static Stream<Arguments> faultyPolicies() {
        return Stream.of(
                faulty("granted 4 items, but the capacity is 3", new Grant("A", 2), new Grant("B", 2)),
                faulty("granted 3 items to seller A, who has 2 waiting", new Grant("A", 3)),
                faulty("granted -1 items to seller A, who has 2 waiting", new Grant("A", -1)),
                faulty("named seller Z, who has nothing waiting", new Grant("A", 1), new Grant("Z", 0)),
                faulty("named seller A twice", new Grant("A", 1), new Grant("A", 1)),
                faulty("gave seller A the fraction NaN", new Grant("A", 1, Double.NaN)),
                Arguments.of("failed: java.lang.NullPointerException", (FairnessPolicy) tick -> null));
    }

    @ParameterizedTest
    @MethodSource("faultyPolicies")
    void aFaultyPolicyFailsTheTickAndChangesNothing(String message, FairnessPolicy policy) {
        Settlement settlement = builder(1, 3).policy(policy).build();
        List.of("A", "B").forEach(seller -> sell(settlement, seller, 2));

        assertThatThrownBy(() -> settlement.tick(DAY))
                .isInstanceOf(PolicyException.class)
                .hasMessageStartingWith("policy 'custom' " + message);
        assertThat(served(builder(1, 3).build(), 0)).isEqualTo("A 2, B 1");
    }

    @Test
    void overflowIsRefusedWhenRecordedSoThatTicksGoOn() {
        Settlement settlement = builder(1, 10).build();
        settlement.record(sale("1", "A", Long.MAX_VALUE));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> settlement.record(sale("2", "A", 1)))
                .withMessage("sale 2 would overflow the KRW totals of seller A");
        settlement.tick(DAY);
        assertThat(payouts(settlement, "A")).containsExactly(Long.MAX_VALUE);
    }

    @Test
    void openingBalancesLoadOnceTakeNoCapacityAndMayBeDebts() {
        Settlement settlement = builder(1, 1).build();
        settlement.openBalance("A", won(300));
        settlement.openBalance("A", won(300));
        settlement.openBalance("B", won(-200));
        settlement.record(sale("s", "B", 500));

        assertThatThrownBy(() -> settlement.openBalance("A", won(301))).isInstanceOf(ConflictException.class);
        assertThat(statement(settlement, "B").withholding()).isEqualTo(Withholding.NEGATIVE_BALANCE);
        assertThat(settlement.tick(DAY).lines()).extracting(TickLine::payout).containsExactly(won(300), won(300));
    }

    @Test
    void aHeldSellerAccruesAndIsPaidOnRelease() {
        Settlement settlement = builder(1, 10).build();
        settlement.hold("A");
        sell(settlement, "A", 3);
        settlement.tick(DAY);
        assertThat(statement(settlement, "A"))
                .extracting(Statement::balance, Statement::withholding)
                .containsExactly(won(300), Withholding.HELD);

        settlement.release("A");
        settlement.tick(DAY.plusDays(1));

        assertThat(payouts(settlement, "A")).containsExactly(300L);
    }

    @Test
    void minimumsAndStepsLeaveTheRestOwed() {
        Settlement settlement = builder(1, 1)
                .payoutStep(won(100))
                .startingTerms(SellerTerms.STANDARD.withMinimumPayout(won(500)))
                .build();
        settlement.recordAll(List.of(sale("1", "A", 499), sale("2", "A", 151)));

        settlement.tick(DAY);
        assertThat(statement(settlement, "A").withholding()).isEqualTo(Withholding.BELOW_MINIMUM);
        settlement.tick(DAY.plusDays(1));

        assertThat(payouts(settlement, "A")).containsExactly(600L);
        assertThat(statement(settlement, "A").balance()).isEqualTo(won(50));
    }

    @ParameterizedTest
    @CsvSource({"id,3,false", "seller-cap,2,true", "round-robin,2,true", "fair-share,1,true"})
    void anExplanationSaysWhatWaitsAndForHowLong(String policy, long ticks, boolean isBound) {
        Settlement settlement = builder(1, 1000).policy(policy(policy)).build();
        sell(settlement, "Big", 2500);
        sell(settlement, "Small", 10);
        settlement.updateTerms("Small", terms -> terms.withDelayDays(7));
        settlement.record(sale("delayed", "Small", 1));

        SellerStanding standing = settlement.explain("Small", DAY.plusDays(6));

        assertThat(standing.itemsNotDue()).isOne();
        assertThat(standing.queue()).contains(new SellerStanding.Queued(10, DAY, 2, 2, new Forecast(ticks, isBound)));
    }

    @Test
    void statementsGiveTheTotalsAndEachTicksLinesInEveryCurrency() {
        Settlement settlement = builder(1, 10).build();
        settlement.recordAll(List.of(
                sale("1", "A", 500), Item.sale("2", "A", Money.of("1.50", "USD"), DAY.plusDays(1)), sale("3", "B", 7)));
        settlement.record(Item.sale("4", "A", won(30), DAY.plusDays(2)));
        List<TickReport> ticks = IntStream.range(0, 3)
                .mapToObj(day -> settlement.tick(DAY.plusDays(day)))
                .toList();

        assertThat(settlement.statementsOf("A"))
                .extracting(Statement::sales)
                .containsExactly(won(530), Money.of("1.50", "USD"));
        assertThat(settlement.linesOf("A", DAY, DAY.plusDays(1)))
                .containsExactly(
                        new StatementLine(
                                ticks.get(0).id(), ticks.get(0).lines().get(0)),
                        new StatementLine(
                                ticks.get(1).id(), ticks.get(1).lines().get(0)));
        assertThat(settlement.tick(DAY)).isEqualTo(ticks.get(0));
    }

    @Test
    void textAndDatesAtTheEdgesComeBackExactly() {
        Settlement settlement = builder(1, 10)
                .startingTerms(SellerTerms.STANDARD.withDelayDays(3650))
                .build();
        String odd = " NULL,\"{'\\ $schema :id ? \uD83D\uDE00\n";
        List<Item> items = List.of(
                Item.sale(odd, odd, won(5), LocalDate.of(1, 1, 1))
                        .withOrder(odd)
                        .withFee(won(0)),
                Item.sale("NULL", "NULL", won(5), LocalDate.of(9999, 12, 31)));

        assertThat(settlement.recordAll(items)).isEqualTo(2);
        assertThat(settlement.recordAll(items)).isZero();
        assertThat(settlement.backlogs(DAY))
                .extracting(Backlog::sellerId, Backlog::since)
                .containsExactly(tuple(odd, LocalDate.of(1, 1, 1).plusDays(3650)));
        assertThat(served(settlement, 0)).isEqualTo(odd + " 1");
    }

    @Test
    void itemsRecordedFromManyThreadsDuringTicksAreEachPaidOnce() {
        Settlement settlement = builder(1, 7).policy(FairnessPolicy.fairShare()).build();
        ExecutorService threads = Executors.newFixedThreadPool(6);
        CompletableFuture<?> recorded = CompletableFuture.allOf(IntStream.range(0, 240)
                .mapToObj(i -> CompletableFuture.runAsync(
                        () -> {
                            // Each is recorded twice, and sellers and currencies are new to several threads at once.
                            Money one = new Money(1, Currency.getInstance(i / 2 % 2 == 0 ? "KRW" : "JPY"));
                            settlement.record(Item.sale("s" + i / 2, "seller" + i / 24, one, DAY));
                            settlement.release("seller" + i / 24);
                        },
                        threads))
                .toArray(CompletableFuture[]::new));
        threads.shutdown();
        int number = 0;
        while (!recorded.isDone() || !settlement.backlogs(DAY).isEmpty()) {
            settlement.tick(new TickId(DAY, number++));
        }
        recorded.join();

        assertThat(IntStream.range(0, 10)
                        .mapToObj(seller -> payouts(settlement, "seller" + seller).stream()
                                .mapToLong(amount -> amount)
                                .sum()))
                .containsOnly(12L);
    }

    @Test
    void aListenerHearsOfTicksAndPayoutsAndCannotFailThem() {
        List<Object> heard = new ArrayList<>();
        Settlement.Builder builder = builder(1, 1).listener(new SettlementListener() {
            @Override
            public void onTick(TickReport report) {
                heard.add(report.used());
                throw new IllegalStateException("the listener's own fault");
            }

            @Override
            public void onTickFailed(TickId id, RuntimeException failure) {
                heard.add(failure.getClass());
            }

            @Override
            public void onPayout(Payout payout) {
                heard.add(payout.status());
            }
        });
        Settlement settlement = builder.build();
        settlement.record(sale("s", "A", 1));

        assertThatThrownBy(() -> builder.policy(tick -> List.of(new Grant("nobody", 1)))
                        .build()
                        .tick(DAY))
                .isInstanceOf(PolicyException.class);
        settlement.tick(DAY);
        settlement.reportOutcome(settlement.payoutsOf("A").get(0).key(), PayoutOutcome.PAID);

        assertThat(heard).containsExactly(PolicyException.class, 1, PayoutStatus.PAID);
    }

    @Test
    void aPendingPayoutIsNotMadeAgain() {
        Settlement settlement = owing500();
        settlement.tick(DAY.plusDays(1));

        assertThat(payouts(settlement, "A")).containsExactly(500L);
    }

    @Test
    void aTimedOutPayoutIsSentAgainUnchanged() throws InterruptedException {
        Settlement settlement = owing500();
        List<Payout> sent = new ArrayList<>();
        PayoutDispatcher dispatcher = dispatcher(settlement, payout -> {
            assertThat(settlement.payoutsIn(PayoutStatus.UNKNOWN)).contains(payout);
            sent.add(payout);
            return sent.size() == 1 ? PayoutOutcome.UNKNOWN : PayoutOutcome.PAID;
        });
        dispatcher.dispatch();
        settlement.record(sale("later", "A", 200));
        dispatcher.dispatch();
        assertThat(sent).hasSize(1);

        now = now.plus(Duration.ofMinutes(5));
        dispatcher.dispatch();
        settlement.tick(DAY.plusDays(1));

        assertThat(sent)
                .extracting(Payout::key, Payout::amount)
                .containsExactly(
                        tuple(sent.get(0).key(), won(500)), tuple(sent.get(0).key(), won(500)));
        assertThat(payouts(settlement, "A")).containsExactly(500L, 200L);
    }

    @Test
    void pastItsKeysLifetimeAPayoutIsLeftToAnOperator() throws InterruptedException {
        Settlement settlement = owing500();
        AtomicInteger calls = new AtomicInteger();
        PayoutDispatcher dispatcher = dispatcher(settlement, payout -> {
            throw new IllegalStateException("time-out " + calls.incrementAndGet());
        });
        dispatcher.dispatch();

        now = now.plus(Duration.ofHours(23));
        assertThat(dispatcher.dispatch().outcomes()).containsOnly(entry(PayoutStatus.UNKNOWN, 1));
        now = now.plus(Duration.ofHours(1));
        DispatchReport report = dispatcher.dispatch();
        settlement.tick(DAY.plusDays(1));

        assertThat(calls).hasValue(1);
        assertThat(report.needOperator())
                .hasSize(1)
                .isEqualTo(settlement.payoutsIn(PayoutStatus.NEEDS_OPERATOR))
                .isEqualTo(settlement.payoutsOf("A"));
    }

    @Test
    void aRejectedPayoutStaysFailedAndANewOneIsSent() throws InterruptedException {
        Settlement settlement = owing500();
        List<String> keys = new ArrayList<>();
        PayoutDispatcher dispatcher = dispatcher(
                settlement,
                payout -> keys.add(payout.key()) && keys.size() == 1 ? PayoutOutcome.FAILED : PayoutOutcome.PAID);
        dispatcher.dispatch();
        now = now.plus(Duration.ofHours(1));
        assertThat(dispatcher.dispatch().outcomes()).isEmpty();

        settlement.tick(DAY.plusDays(1));
        dispatcher.dispatch();

        assertThat(keys).hasSize(2).doesNotHaveDuplicates();
        assertThat(settlement.payoutsOf("A"))
                .extracting(Payout::status, Payout::amount)
                .containsExactly(tuple(PayoutStatus.REJECTED, won(500)), tuple(PayoutStatus.PAID, won(500)));
    }

    @Test
    void aReturnedPayoutIsOwedAgainOnce() {
        Settlement settlement = owing500();
        String key = settlement.payoutsOf("A").get(0).key();

        List.of(PayoutOutcome.PAID, PayoutOutcome.FAILED, PayoutOutcome.FAILED, PayoutOutcome.PAID)
                .forEach(notice -> settlement.reportOutcome(key, notice));

        assertThat(settlement.payoutsOf("A").get(0).status()).isEqualTo(PayoutStatus.RETURNED);
        assertThat(statement(settlement, "A").balance()).isEqualTo(won(500));
    }

    @Test
    void aPayoutHeldBackIsCancelledIfRefundsHaveSinceEatenIntoIt() throws InterruptedException {
        Settlement settlement = owing500();
        settlement.hold("A");
        settlement.record(refund("r", "A", 400));
        settlement.release("A");

        dispatcher(settlement, payout -> PayoutOutcome.PAID).dispatch();
        settlement.tick(DAY.plusDays(1));

        assertThat(settlement.payoutsOf("A"))
                .extracting(Payout::status, Payout::amount)
                .containsExactly(tuple(PayoutStatus.CANCELLED, won(500)), tuple(PayoutStatus.PENDING, won(100)));
    }

    @Test
    void newsOfPaymentAfterAFailureIsKeptForAnOperator() {
        Settlement settlement = owing500();
        String key = settlement.payoutsOf("A").get(0).key();
        settlement.reportOutcome(key, PayoutOutcome.FAILED);

        assertThat(settlement.reportOutcome(key, PayoutOutcome.PAID).status()).isEqualTo(PayoutStatus.CONTRADICTED);
        assertThat(settlement.reportOutcome(key, PayoutOutcome.FAILED).status()).isEqualTo(PayoutStatus.RETURNED);
        assertThat(statement(settlement, "A").balance()).isEqualTo(won(500));
    }

    @Test
    void severalDispatchersSendEachPayoutOnce() {
        Settlement settlement = builder(1, 200).build();
        IntStream.range(0, 200).forEach(seller -> sell(settlement, "seller " + seller, 1));
        settlement.tick(DAY);
        List<String> sent = Collections.synchronizedList(new ArrayList<>());

        IntStream.range(0, 4)
                .parallel()
                .forEach(worker -> assertThatCode(() -> dispatcher(
                                        settlement, payout -> sent.add(payout.key()) ? PayoutOutcome.PAID : null)
                                .dispatch())
                        .doesNotThrowAnyException());

        assertThat(sent).hasSize(200).doesNotHaveDuplicates().allMatch(key -> key.matches("fairmatch-[0-9a-f]{32}"));
    }

    @Test
    void aRateLimitSpacesTheCalls() throws InterruptedException {
        Settlement settlement = builder(1, 10).build();
        List.of("A", "B", "C").forEach(seller -> sell(settlement, seller, 1));
        settlement.tick(DAY);
        Instant began = now;
        List<Long> millis = new ArrayList<>();

        PayoutDispatcher.builder(
                        settlement,
                        payout -> millis.add(Duration.between(began, now).toMillis()) ? PayoutOutcome.PAID : null)
                .maxCallsPerSecond(25)
                .clock(() -> now)
                .sleeper(time -> now = now.plus(time))
                .build()
                .dispatch();

        assertThat(millis).containsExactly(0L, 40L, 80L);
    }

    private Settlement.Builder builder(int pages, int chunk) {
        return Settlement.builder(store, new Capacity(pages, chunk));
    }

    private Settlement bigAndSmall(String policy, int pages) {
        Settlement settlement = builder(pages, 500).policy(policy(policy)).build();
        sell(settlement, "Big", 2500);
        sell(settlement, "Small", 10);
        return settlement;
    }

    private Settlement owing500() {
        Settlement settlement = builder(1, 10).build();
        settlement.record(sale("s", "A", 500));
        settlement.tick(DAY);
        return settlement;
    }

    private PayoutDispatcher dispatcher(Settlement settlement, PayoutGateway gateway) {
        return PayoutDispatcher.builder(settlement, gateway).clock(() -> now).build();
    }

    private static Arguments faulty(String message, Grant... grants) {
        return Arguments.of(message, (FairnessPolicy) tick -> List.of(grants));
    }
}
