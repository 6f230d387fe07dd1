package dev.fairmatch.jdbi;

import static dev.fairmatch.jdbi.People.DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.fairmatch.matching.IntroductionStatus;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MembersAllDayTest {
    private final TestSchema schema = TestSchema.migrated();
    private final StoredMatching matching =
            StoredMatching.builder(schema.database).build();

    @BeforeEach
    void introduceThree() {
        Stream.of("ann", "bo", "cy")
                .forEach(id -> matching.save(People.anyone(id).build()));
        matching.run(DAY);
    }

    @AfterEach
    void drop() {
        schema.close();
    }

    @Test
    void aPairIsPendingUntilBothAcceptOneDeclinesOrALaterDayRuns() {
        assertThat(matching.accept("bo", "ann", DAY)).contains(IntroductionStatus.PENDING);
        assertThat(matching.today("ann")).noneMatch(Introduction::accepted);
        assertThat(matching.accept("ann", "bo", DAY)).contains(IntroductionStatus.MATCHED);
        assertThat(matching.decline("ann", "bo", DAY)).contains(IntroductionStatus.MATCHED);
        assertThat(matching.accept("ann", "cy", DAY)).contains(IntroductionStatus.PENDING);
        assertThat(matching.decline("cy", "ann", DAY)).contains(IntroductionStatus.DECLINED);
        assertThat(matching.accept("cy", "ann", DAY)).contains(IntroductionStatus.DECLINED);
        assertThat(matching.accept("bo", "cy", DAY)).contains(IntroductionStatus.PENDING);
        assertThat(matching.accept("bo", "nobody", DAY)).isEmpty();

        matching.run(DAY.plusDays(1));
        assertThat(matching.accept("cy", "bo", DAY)).contains(IntroductionStatus.EXPIRED);
        assertThat(People.partners(matching.matchedWith("bo"))).containsExactly("ann");
        assertThat(matching.today("bo")).isEmpty();
    }

    @Test
    void anEarlierDateShowsOneMembersPairsAsTheyNowStand() {
        List<Introduction> whileCurrent = matching.today("ann");
        assertThat(matching.introductionsOf("ann", DAY)).hasSize(2).isEqualTo(whileCurrent);
        matching.decline("bo", "ann", DAY);
        matching.run(DAY.plusDays(1));

        assertThat(matching.introductionsOf("ann", DAY))
                .extracting(Introduction::partnerId, Introduction::status)
                .containsExactlyInAnyOrder(
                        tuple("bo", IntroductionStatus.DECLINED), tuple("cy", IntroductionStatus.EXPIRED));
        assertThat(matching.introductionsOf("ann", DAY.plusDays(1))).isEmpty();
        assertThat(matching.introductionsOf("nobody", DAY)).isEmpty();
        matching.block("cy", "ann");
        assertThat(People.partners(matching.introductionsOf("ann", DAY))).containsExactly("bo");
    }

    @Test
    void aSeenMarkIsOneMembersOwnAndCannotUndoAnErasure() {
        matching.erase("cy");
        try (SeenMarks marks = matching.seenMarks()) {
            CompletableFuture<?> both =
                    CompletableFuture.allOf(marks.mark("bo", "ann", DAY), marks.mark("ann", "cy", DAY));
            assertThat(List.of(marks.isSeen("bo", "ann", DAY), marks.isSeen("ann", "bo", DAY)))
                    .containsExactly(true, false);
            both.join();
        }

        assertThat(matching.introductionsOn(DAY))
                .extracting(Introduction::memberId, Introduction::seen)
                .containsExactly(tuple("ann", false), tuple("bo", true));
    }

    @Test
    void twoWhoAcceptAtOnceAreMatched() {
        CompletableFuture<?> other = CompletableFuture.runAsync(() -> matching.accept("bo", "ann", DAY));
        matching.accept("ann", "bo", DAY);
        other.join();

        assertThat(matching.matchedWith("ann")).hasSize(1);
    }

    @Test
    void aBlockOrDeactivationHidesAPairFromBothUntilItIsLifted() {
        matching.block("ann", "bo");
        assertThat(People.partners(matching.today("bo"))).containsExactly("cy");
        assertThat(matching.accept("bo", "ann", DAY)).isEmpty();
        matching.deactivate("cy");
        assertThat(matching.introductionsOn(DAY)).isEmpty();

        matching.unblock("ann", "bo");
        matching.activate("cy");
        assertThat(matching.introductionsOn(DAY)).hasSize(6);
    }

    @Test
    void anErasedMemberLeavesNoTraceAndNoLateWriteBringsThemBack() {
        Market everything = Market.builder()
                .member(People.anyone("ann").build())
                .block("ann", "x")
                .block("y", "ann")
                .introduction("ann", "z", DAY.minusDays(3), IntroductionStatus.MATCHED)
                .build();
        matching.saveAll(everything);
        matching.decline("ann", "bo", DAY);
        matching.run(DAY.plusDays(40));
        matching.run(DAY.plusDays(80));

        matching.erase("ann");

        assertThat(matching.saveAll(everything)).isZero();
        matching.run(DAY.plusDays(120));
        for (String table : schema.column("SELECT tablename FROM pg_tables WHERE schemaname = '$schema'")) {
            assertThat(schema.column("SELECT CAST(t AS text) FROM $schema." + table + " t"))
                    .noneMatch(row -> row.contains("ann"));
        }
        assertThat(People.partners(matching.today("bo"))).containsExactly("cy");
    }

    @Test
    void anErasureThatWaitsForOneWriterLetsOthersPass() {
        List<CompletableFuture<?>> erasing = new ArrayList<>();
        ExecutorService threads = Executors.newCachedThreadPool();

        matching.update("ann", profile -> {
            erasing.add(CompletableFuture.runAsync(() -> matching.erase("bo"), threads));
            while (schema.column("SELECT pid FROM pg_locks WHERE NOT granted AND locktype = 'advisory'")
                    .isEmpty()) {
                Thread.onSpinWait();
            }
            CompletableFuture.runAsync(() -> matching.block("cy", "ann"), threads)
                    .join();
            assertThatThrownBy(() -> matching.deactivate("ann")).hasMessageContaining("callback");
        });
        erasing.get(0).join();
        threads.shutdown();

        assertThat(matching.introductionsOn(DAY)).isEmpty();
    }

    @Test
    void aProfileComesBackExactlyAndCanBeChangedInPart() {
        Member member = People.anyone(" {\"NULL',\\ $schema")
                .birthDate(LocalDate.of(2000, 2, 29))
                .seeks(Seeks.parse("non-binary|f"))
                .minAge(20)
                .traits(TraitSet.OCEAN.of(0.1 + 0.2, Double.MIN_VALUE, 100, 0, 1e-7))
                .attribute("city", "Seoul\0")
                .attribute("limits", Map.of("km", 1e10, "tags", List.of(1, 2L, true)))
                .attribute("team", 5L)
                .location(37.5, -127)
                .maxKm(0.5)
                .maxMatches(5)
                .visible(false)
                .build();
        matching.save(member);

        assertThat(matching.member(member.id()))
                .get()
                .usingRecursiveComparison()
                .isEqualTo(member);
        matching.update(member.id(), profile -> profile.maxAge(40));
        assertThat(matching.member(member.id()))
                .get()
                .usingRecursiveComparison()
                .isEqualTo(member.toBuilder().maxAge(40).build());
        assertThat(matching.update("nobody", profile -> profile.maxAge(40))).isEmpty();
    }

    @Test
    void whatWouldNotComeBackExactlyIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> matching.save(
                        People.anyone("a").attribute("joined", DAY).build()))
                .withMessageContaining("joined");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> matching.save(People.anyone("half\uD83D").build()));
        assertThatIllegalArgumentException().isThrownBy(() -> matching.erase("half\uD83D"));
        assertThatIllegalArgumentException().isThrownBy(() -> matching.today("nul\0"));
    }

    @Test
    void theTraitsChangeOnlyForEveryoneAtOnce() {
        Function<String, Member> retested =
                id -> People.anyone(id).traits(TraitSet.numbered(2).of(1, 2)).build();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> matching.save(retested.apply("ann")))
                .withMessageContaining("2 stored members");
        matching.saveAll(Market.of(Stream.of("ann", "bo", "cy").map(retested).toList()));
        assertThat(matching.run(DAY.plusDays(40)).pairs()).isEqualTo(3);
    }
}
