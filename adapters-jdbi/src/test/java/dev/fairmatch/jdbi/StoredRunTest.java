package dev.fairmatch.jdbi;

import static dev.fairmatch.jdbi.People.DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.IntroductionStatus;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Slot;
import dev.fairmatch.matching.StageException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredRunTest {
    private final TestSchema schema = TestSchema.migrated();
    private final StoredMatching matching =
            StoredMatching.builder(schema.database).build();

    @AfterEach
    void drop() {
        schema.close();
    }

    @ParameterizedTest
    @CsvSource({"0,false", "2,false", "2,true", "30,true"})
    void storedDaysEqualRunsInMemoryWhateverIsAnsweredOrPruned(int cooldown, boolean prunes) {
        Matchmaker matchmaker = Matchmaker.builder().cooldownDays(cooldown).build();
        StoredMatching stored =
                StoredMatching.builder(schema.database).matchmaker(matchmaker).build();
        List<Member> members = People.crowd(400, cooldown);
        Market.Builder market = Market.builder().members(members);
        Random random = new Random(1);
        Supplier<String> someone =
                () -> members.get(random.nextInt(members.size())).id();
        for (int i = 0; i < 300; i++) {
            market.block(someone.get(), someone.get());
            market.introduction(
                    someone.get(),
                    someone.get(),
                    DAY.minusDays(random.nextInt(60) - 3),
                    List.of(IntroductionStatus.values()).get(random.nextInt(4)));
        }
        stored.saveAll(market.build());

        for (int day : new int[] {0, 1, 2, 3, 4, 5, 6, 12, 13, 60}) {
            LocalDate date = DAY.plusDays(day);
            DailyMatches expected = matchmaker.match(market.build(), date);
            RunRecord run = stored.run(date);

            assertThat(People.asMatches(stored.introductionsOn(date)))
                    .isNotEmpty()
                    .isEqualTo(expected.stream().toList());
            assertThat(run.excluded()).isEqualTo(expected.report().excluded());
            assertThat(2 * run.pairs()).isEqualTo(expected.report().rows());
            market.introductions(expected);
            expected.stream().filter(match -> random.nextInt(40) == 0).forEach(match -> {
                stored.decline(match.memberId(), match.partnerId(), date);
                market.introduction(match.memberId(), match.partnerId(), date, IntroductionStatus.DECLINED);
            });
            if (prunes) {
                stored.prune(date.plusYears(1));
            }
        }
    }

    @Test
    void runningADateAgainChangesNothing() {
        save("a", "b");
        RunRecord first = matching.run(DAY);
        save("c");

        assertThat(matching.run(DAY)).isEqualTo(first);
        assertThat(matching.recentRuns(10)).containsExactly(first);
        assertThat(matching.today("c")).isEmpty();
    }

    @Test
    void aNodeThatLosesTheRaceReportsTheWinnersRun() {
        save("a", "b");

        RunRecord reported = interruptedBy(() -> matching.run(DAY), 30).run(DAY);

        assertThat(matching.recentRuns(10)).containsExactly(reported);
        assertThat(matching.introductionsOn(DAY)).hasSize(2);
    }

    @Test
    void aRunOvertakenByAnotherDateStartsAgain() {
        save("a", "b");

        assertThat(interruptedBy(() -> matching.run(DAY), 30)
                        .run(DAY.plusDays(1))
                        .pairs())
                .isZero();
    }

    @Test
    void blocksDeactivationsAndErasuresDuringARunHoldForItsResult() {
        save("a", "b", "c", "d");

        RunRecord run = interruptedBy(
                        () -> {
                            matching.block("b", "a");
                            matching.deactivate("c");
                            matching.erase("d");
                        },
                        30)
                .run(DAY);

        assertThat(matching.introductionsOn(DAY)).isEmpty();
        assertThat(run.pairs()).isEqualTo(3);
        assertThat(schema.column("SELECT a || b FROM $schema.pair")).containsExactlyInAnyOrder("ab", "ac", "bc");
    }

    @Test
    void aPairDeclinedDuringARunIsNotIntroducedAgain() {
        save("a", "b");
        matching.run(DAY);

        interruptedBy(() -> matching.decline("a", "b", DAY), 0).run(DAY.plusDays(1));

        assertThat(matching.today("b")).isEmpty();
    }

    @Test
    void aFailedRunStoresAndExpiresNothingAndIsRecorded() {
        save("a", "b");
        matching.run(DAY);
        save("c");
        StoredMatching broken = StoredMatching.builder(schema.database)
                .matchmaker(Matchmaker.builder()
                        .scorer((member, candidate) -> Double.NaN)
                        .build())
                .build();

        assertThatThrownBy(() -> broken.run(DAY.plusDays(1))).isInstanceOf(StageException.class);
        assertThat(matching.today("a"))
                .extracting(Introduction::date, Introduction::status)
                .containsExactly(tuple(DAY, IntroductionStatus.PENDING));
        assertThat(matching.recentRuns(1))
                .extracting(RunRecord::status, RunRecord::failure)
                .containsExactly(tuple(RunRecord.Status.FAILED, Optional.of("StageException")));
        assertThat(matching.run(DAY.plusDays(1)).pairs()).isEqualTo(2);
    }

    @Test
    void theBusinessDateAloneDecidesAgesAndExpiry() {
        Instant twoInSeoul = Instant.parse("2027-01-01T17:00:00Z");
        StoredMatching seoul =
                StoredMatching.builder(schema.database).clock(() -> twoInSeoul).build();
        seoul.save(People.anyone("birthday").birthDate(DAY.minusYears(18)).build());
        seoul.save(People.anyone("other").age(19).build());

        assertThat(seoul.run(LocalDate.ofInstant(twoInSeoul, ZoneId.of("Asia/Seoul")))
                        .started())
                .isEqualTo(twoInSeoul);
        assertThat(seoul.today("birthday"))
                .extracting(Introduction::date, Introduction::status)
                .containsExactly(tuple(DAY, IntroductionStatus.PENDING));
    }

    @Test
    void aTopUpFillsOnlyTheRoomThatIsLeft() {
        save("a", "b", "c");
        matching.run(DAY);
        List<Introduction> before = matching.today("a");
        save("new", "newer");

        assertThat(matching.topUp(DAY).pairs()).isBetween(3, 4);
        assertThat(matching.today("a")).hasSize(3).startsWith(before.toArray(Introduction[]::new));
        assertThat(matching.today("new"))
                .isNotEmpty()
                .allMatch(one -> one.slot().equals(Slot.EXTRA));
        assertThat(People.partners(matching.today("new"))).contains("newer");
        assertThat(matching.topUp(DAY).pairs()).isZero();

        matching.run(DAY.plusDays(1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> matching.topUp(DAY))
                .withMessageContaining("expired");
    }

    @Test
    void aMistypedDateStopsLaterRunsUntilItIsWithdrawn() {
        save("a", "b");
        matching.run(DAY);
        LocalDate typo = DAY.plusYears(45);
        matching.run(typo);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> matching.run(DAY.plusDays(1)))
                .withMessageContaining("withdraw it");
        assertThatIllegalArgumentException().isThrownBy(() -> matching.withdraw(DAY));

        assertThat(List.of(matching.withdraw(typo), matching.withdraw(typo))).containsExactly(true, false);

        assertThat(matching.today("a"))
                .extracting(Introduction::date, Introduction::status)
                .containsExactly(tuple(DAY, IntroductionStatus.PENDING));
        assertThat(matching.run(DAY.plusDays(1)).pairs()).isZero();
    }

    @Test
    void aTopUpOvertakenByTheNextDayStoresNothing() {
        save("a");
        matching.run(DAY);
        save("b");

        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        interruptedBy(() -> matching.run(DAY.plusDays(1)), 30).topUp(DAY));
        assertThat(matching.introductionsOn(DAY)).isEmpty();
    }

    @Test
    void aStoredDayIsExplainedAsOneInMemoryIs() {
        Market market = Market.of(People.crowd(100, 1));
        Matchmaker matchmaker = Matchmaker.builder().build();
        DailyMatches matches = matchmaker.match(market, DAY);
        matching.saveAll(market);
        matching.run(DAY);

        assertThat(market.members().subList(0, 30))
                .allSatisfy(member -> assertThat(matching.explain(member.id(), DAY))
                        .isEqualTo(matchmaker.explain(member.id(), market, matches)));
    }

    @Test
    void pruningKeepsAnswersAndTheCooldown() {
        save("a", "b", "c");
        matching.run(DAY);
        matching.decline("a", "b", DAY);
        matching.run(DAY.plusDays(30));
        assertThat(matching.prune(DAY.plusDays(30))).isZero();

        matching.run(DAY.plusDays(31));
        assertThat(matching.prune(DAY.plusDays(30))).isEqualTo(2);
        assertThat(matching.introductionsOn(DAY))
                .extracting(Introduction::status)
                .containsOnly(IntroductionStatus.DECLINED)
                .hasSize(2);
        assertThat(People.partners(matching.today("a"))).containsExactly("c");
    }

    private void save(String... ids) {
        Stream.of(ids).forEach(id -> matching.save(People.anyone(id).build()));
    }

    /** A node that lets something happen after its first snapshot, and before it publishes. */
    private StoredMatching interruptedBy(Runnable event, int cooldownDays) {
        AtomicBoolean happened = new AtomicBoolean();
        return StoredMatching.builder(schema.database)
                .matchmaker(Matchmaker.builder()
                        .cooldownDays(cooldownDays)
                        .listener((phase, fraction) -> {
                            if (!happened.getAndSet(true)) {
                                event.run();
                            }
                        })
                        .build())
                .build();
    }
}
