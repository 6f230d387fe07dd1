package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static dev.fairmatch.matching.Members.anyone;
import static dev.fairmatch.matching.Members.at;
import static dev.fairmatch.matching.Members.man;
import static dev.fairmatch.matching.Members.many;
import static dev.fairmatch.matching.Members.market;
import static dev.fairmatch.matching.Members.match;
import static dev.fairmatch.matching.Members.partners;
import static dev.fairmatch.matching.Members.woman;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EligibilityTest {
    @Test
    void bothAgeWindowsMustFit() {
        Member.Builder b = anyone("B", 1, 2).age(40).minAge(38).maxAge(50);
        Member.Builder a = anyone("A", 1, 2).minAge(25).maxAge(45);

        assertThat(match(market(a.age(30), b)).stream()).isEmpty();
        assertThat(match(market(a.age(38), b)).stream()).hasSize(2);
    }

    @Test
    void withNoWindowAMemberSeeksFiveYearsEachWay() {
        Market.Builder market = market(man("A", 1, 2).age(30));
        IntStream.of(24, 25, 35, 36)
                .forEach(age -> market.member(
                        woman("w" + age, 1, 2).age(age).minAge(18).maxAge(99).build()));

        assertThat(partners(match(market), "A")).containsExactlyInAnyOrder("w25", "w35");
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void aBlockBarsThePairFromEitherSide(Mode mode) {
        Market market = market(anyone("A", 1, 2), anyone("B", 1, 2), anyone("C", 9, 1))
                .block("B", "A")
                .build();

        DailyMatches matches = Matchmaker.builder().mode(mode).build().match(market, TODAY);

        assertThat(partners(matches, "A")).containsExactly("C");
        assertThat(partners(matches, "B")).containsExactly("C");
    }

    @ParameterizedTest
    @CsvSource({
        "0,PENDING,true",
        "1,PENDING,false",
        "30,EXPIRED,false",
        "31,EXPIRED,true",
        "31,DECLINED,false",
        "900,MATCHED,false",
        "0,DECLINED,false"
    })
    void anIntroductionBarsItsPairForAWhileOrForGood(int daysAgo, IntroductionStatus status, boolean mayReturn) {
        Market.Builder market = market(man("A", 1, 2), woman("B", 1, 2), woman("C", 9, 1))
                .introduction("B", "A", TODAY.minusDays(daysAgo), status);

        assertThat(partners(match(market), "A")).isEqualTo(mayReturn ? List.of("B", "C") : List.of("C"));
    }

    @Test
    void yesterdaysResultServesAsHistory() {
        Market.Builder market = market(man("A", 1, 2), woman("B", 1, 2));
        DailyMatches yesterday = Matchmaker.builder().build().match(market.build(), TODAY.minusDays(1));

        assertThat(yesterday.stream()).hasSize(2);
        assertThat(match(market.introductions(yesterday)).stream()).isEmpty();
    }

    @Test
    void aBuiltMarketIgnoresLaterAdditions() {
        Market.Builder builder = market(man("A", 1, 2), woman("B", 1, 2)).block("A", "gone");
        Market before = builder.build();
        builder.block("A", "B");

        assertThat(Matchmaker.builder().build().match(before, TODAY).stream()).hasSize(2);
    }

    @Test
    void bornOnALeapDayComesOfAgeOnTheFirstOfMarch() {
        Market market = market(
                        man("A", 1, 2).birthDate(LocalDate.of(2008, 2, 29)),
                        woman("B", 1, 2).age(19))
                .build();
        Matchmaker matchmaker = Matchmaker.builder().build();

        assertThat(matchmaker.match(market, LocalDate.of(2026, 2, 28)).stream()).isEmpty();
        assertThat(matchmaker.match(market, LocalDate.of(2026, 3, 1)).stream()).hasSize(2);
    }

    @Test
    void everyoneLeftOutIsCountedByReason() {
        Market.Builder market = market(
                        anyone("in", 1, 2),
                        anyone("inactive", 1, 2).active(false),
                        anyone("hidden", 1, 2).visible(false),
                        anyone("minor", 1, 2).age(17),
                        anyone("no window", 1, 2).minAge(40),
                        Member.builder("untested").gender(Gender.MALE).age(30).seeks(Seeks.ANY),
                        undecided("undecided", Gender.MALE))
                .block("in", "gone")
                .block("in", "minor");

        RunReport report = match(market).report();

        assertThat(report.excluded())
                .containsOnlyKeys(Exclusion.values())
                .allSatisfy((reason, count) -> assertThat(count).isOne());
        assertThat(report)
                .extracting(RunReport::members, RunReport::participants, RunReport::served, RunReport::unknownIds)
                .containsExactly(7, 1, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"NONE,0,0", "OPPOSITE,3,4", "ANY,4,12"})
    void whomSomeoneSeeksIsOnlyAssumedOnRequest(DefaultSeeks seeks, int participants, int rows) {
        Market market = market(
                        undecided("A", Gender.MALE),
                        undecided("B", Gender.MALE),
                        undecided("C", Gender.FEMALE),
                        undecided("D", new Gender("agender")))
                .build();

        RunReport report = Matchmaker.builder()
                .defaultSeeks(seeks)
                .build()
                .match(market, TODAY)
                .report();

        assertThat(report).extracting(RunReport::participants, RunReport::rows).containsExactly(participants, rows);
    }

    @Test
    void onlyTheHostCanLowerTheMinimumAge() {
        Market market = market(
                        man("A", 1, 2).age(18).minAge(10), woman("B", 1, 2).age(17))
                .build();

        assertThat(Matchmaker.builder().build().match(market, TODAY).stream()).isEmpty();
        assertThat(Matchmaker.builder().minimumAge(17).build().match(market, TODAY).stream())
                .hasSize(2);
    }

    @Test
    void aFilterThatPassesOnlyTheWorstFitsStillFillsTheShortlist() {
        Set<String> passing = Set.of("m0", "m995", "m996", "m997", "m998", "m999");
        Matchmaker matchmaker = Matchmaker.builder()
                .filter((member, candidate) -> passing.contains(candidate.id()))
                .build();

        Shortlists shortlists =
                matchmaker.shortlist(Market.of(many(1000, i -> anyone("m" + i, at(i * 0.17)))), TODAY, 9);

        assertThat(shortlists.of("m0"))
                .extracting(Candidate::partnerId)
                .containsExactly("m995", "m996", "m997", "m998", "m999");
    }

    @Test
    void groupsThatAFilterRulesOutAreNeverPutToItOrToTheScorer() {
        Function<Participant, Integer> street =
                member -> member.attribute("house", Integer.class).orElseThrow() / 10;
        BiPredicate<Participant, Participant> neighbours =
                (a, b) -> street.apply(a).equals(street.apply(b));
        CandidateFilter sameSideOfStreet = new CandidateFilter() {
            @Override
            public boolean allows(Participant a, Participant b) {
                assertThat(neighbours.test(a, b)).isTrue();
                return a.id().hashCode() % 2 == b.id().hashCode() % 2;
            }

            @Override
            public Optional<GroupFilter<?, ?>> groups() {
                return Optional.of(new GroupFilter<>("street", street, street, Integer::equals));
            }
        };
        Scorer guarded = (a, b) -> sameSideOfStreet.allows(a, b) ? 1 : Double.NaN;
        Market market = Market.of(many(90, i -> anyone("m" + (10 + i), 1, 2).attribute("house", 10 + i)));

        Shortlists shortlists = Matchmaker.builder()
                .filter(sameSideOfStreet)
                .scorer(guarded)
                .build()
                .shortlist(market, TODAY, 9);

        assertThat(shortlists.of("m31"))
                .extracting(Candidate::partnerId)
                .containsExactlyInAnyOrder("m33", "m35", "m37", "m39");
    }

    @Test
    void aGroupFilterWithTooManyGroupsForATableStillHolds() {
        Function<Participant, Integer> number = member -> Integer.valueOf(member.id());
        Market market = Market.of(many(
                8200,
                i -> anyone(Integer.toString(i), 1, 2)
                        .age(20 + i / 2 % 100)
                        .minAge(20 + i / 2 % 100)
                        .maxAge(20 + i / 2 % 100)));
        Matchmaker matchmaker = Matchmaker.builder()
                .filter(new GroupFilter<>("couples", number, number, (a, b) -> a / 2 == b / 2))
                .build();

        assertThat(matchmaker.match(market, TODAY).stream())
                .hasSize(8200)
                .allMatch(match -> (Integer.parseInt(match.memberId()) ^ 1) == Integer.parseInt(match.partnerId()));
    }

    private static Member.Builder undecided(String id, Gender gender) {
        return Member.builder(id)
                .gender(gender)
                .age(30)
                .traits(TraitSet.numbered(2).of(1, 2));
    }
}
