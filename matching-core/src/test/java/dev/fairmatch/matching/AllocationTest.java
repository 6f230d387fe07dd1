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
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllocationTest {
    @Test
    void fiveMembersEligibleOnlyForOneShareHerThreePlaces() {
        DailyMatches matches = match(market(woman("H", at(0))).members(many(5, i -> man("m" + i, at(i)))));

        assertThat(matches.of("H"))
                .hasSize(3)
                .first()
                .extracting(Match::partnerId)
                .isEqualTo("m0");
        assertThat(matches.stream()).hasSize(6);
        assertThat(partners(matches, "H"))
                .allSatisfy(id -> assertThat(partners(matches, id)).containsExactly("H"));
    }

    @Test
    void whereRoomIsShortTheLongestWaitGoesFirst() {
        Market.Builder market = market(woman("H", at(0))).members(many(40, i -> man("m" + i, at(i))));
        for (int i = 0; i < 39; i++) {
            market.introduction("m" + i, "gone", TODAY.minusDays(1 + i), IntroductionStatus.EXPIRED);
        }

        // Far outside her pools, m39 has never had an introduction and m38 had the earliest.
        assertThat(partners(match(market), "H")).containsExactlyInAnyOrder("m0", "m38", "m39");
    }

    @ParameterizedTest
    @CsvSource({"30,r7", "9,r2"})
    void diverseIsTheFarthestFromTheBestWithinItsPool(int shortlist, String expected) {
        // Scaling a vector moves it far in OCEAN space and leaves its cosine alone.
        List<Member> ranked = many(40, i -> {
            int rank = i + 1;
            double scale = rank == 7 ? 50 : rank == 10 ? 90 : 20;
            return woman("r" + rank, 0, 0).traits(TraitSet.OCEAN.of(scale, scale * rank / 100, 0, 0, 0));
        });
        Market market = market(man("A", 0, 0).traits(TraitSet.OCEAN.of(50, 0, 0, 0, 0)))
                .members(ranked)
                .build();

        DailyMatches matches = Matchmaker.builder()
                .mode(Mode.ONE_WAY)
                .shortlist(shortlist)
                .build()
                .match(market, TODAY);

        assertThat(matches.of("A"))
                .extracting(Match::slot, Match::partnerId)
                .startsWith(tuple("best", "r1"), tuple("diverse", expected));
    }

    @Test
    void surpriseIsDrawnEvenlyFromTheTopHalf() {
        Market market = market(man("A", at(0)))
                .members(many(40, i -> woman("w" + i, at(i))))
                .build();
        Matchmaker matchmaker = Matchmaker.builder().mode(Mode.ONE_WAY).build();

        Map<String, Long> draws = IntStream.range(0, 650)
                .mapToObj(day ->
                        matchmaker.match(market, TODAY.plusDays(day)).of("A").get(2))
                .collect(Collectors.groupingBy(Match::partnerId, Collectors.counting()));

        // The top 15, less the best and the diverse one.
        assertThat(draws)
                .containsOnlyKeys(IntStream.rangeClosed(1, 14)
                        .filter(i -> i != 8)
                        .mapToObj(i -> "w" + i)
                        .toList());
        assertThat(draws.values()).allSatisfy(count -> assertThat(count).isBetween(25L, 75L));
    }

    @Test
    void topKGoesByScoreAlone() {
        Market market = market(man("A", at(0)))
                .members(many(40, i -> woman("w" + i, at(i))))
                .build();

        DailyMatches matches =
                Matchmaker.builder().selector(DiversitySelector.topK()).build().match(market, TODAY);

        assertThat(matches.of("A"))
                .extracting(Match::slot, Match::partnerId)
                .containsExactly(tuple("best", "w0"), tuple("pick-2", "w1"), tuple("pick-3", "w2"));
    }

    @Test
    void aSlotGoesToThePairWithTheHighestJointAppeal() {
        // Each man's best is the woman at his own angle. W0 likes M2 a little more, but M1 likes her a lot more.
        Map<String, Double> appeals = Map.of("W0>M1", 1.0, "W0>M2", 2.0, "M1>W0", 5.0, "M2>W0", 1.0);
        DiversitySelector selector = choice -> appeals.getOrDefault(
                choice.member().id() + ">" + choice.candidate().id(), 0.0);
        Market market = Market.builder()
                .members(many(3, i -> man("M" + i, at(20 * i))))
                .members(many(3, i -> woman("W" + i, at(20 * i))))
                .build();

        DailyMatches matches =
                Matchmaker.builder().selector(selector).perMember(2).build().match(market, TODAY);

        assertThat(partners(matches, "W0")).containsExactly("M0", "M1");
    }

    @Test
    void aSelectorSeesThePicksSoFar() {
        Map<String, Double> relevance = Map.of("A", 0.90, "A2", 0.89, "B", 0.70, "C", 0.65);
        Scorer scorer =
                Scorer.symmetric("relevance", (a, b) -> relevance.get(a.id().equals("reader") ? b.id() : a.id()));
        DiversitySelector marginalRelevance = choice -> 0.5 * choice.score()
                - 0.5
                        * choice.picks().stream()
                                .mapToDouble(pick -> pick.id().charAt(0)
                                                == choice.candidate().id().charAt(0)
                                        ? 0.99
                                        : 0.30)
                                .max()
                                .orElse(0);
        Market.Builder market = market(man("reader", 1, 2));
        relevance.keySet().forEach(id -> market.member(woman(id, 1, 2).build()));

        DailyMatches matches = Matchmaker.builder()
                .mode(Mode.ONE_WAY)
                .scorer(scorer)
                .selector(marginalRelevance)
                .build()
                .match(market.build(), TODAY);

        assertThat(partners(matches, "reader")).containsExactly("A", "B", "C");
    }

    @Test
    void amongIdenticalMembersLowIdsGetNoMoreThanHighOnes() {
        List<Member> men = many(7000, i -> man("m" + (10_000 + i), 50, 50));
        List<Member> women = many(3000, i -> woman("w" + i, 50, 50));

        DailyMatches matches = match(Market.builder().members(men).members(women));

        assertThat(women)
                .allMatch(woman -> matches.of(woman.id()).size() == 3
                        && matches.of(woman.id()).get(0).slot().equals("best"));
        assertThat(matches.report().served()).isEqualTo(10_000);
        assertThat(matches.stream())
                .allMatch(match -> partners(matches, match.partnerId()).contains(match.memberId()));
        List<Match> ofLowIds = men.subList(0, 3500).stream()
                .flatMap(man -> matches.of(man.id()).stream())
                .toList();
        assertThat(ofLowIds).hasSizeBetween(4400, 4600);
        assertThat(ofLowIds).filteredOn(match -> match.slot().equals("best")).hasSizeBetween(1420, 1580);
    }

    @Test
    void tiesGoAnotherWayWithAnotherSeedOrDate() {
        Market market = Market.of(many(50, i -> anyone("m" + i, 1, 2)));
        List<Match> today =
                Matchmaker.builder().build().match(market, TODAY).stream().toList();

        assertThat(Matchmaker.builder().seed(1).build().match(market, TODAY).stream()
                        .toList())
                .isNotEqualTo(today);
        assertThat(Matchmaker.builder().build().match(market, TODAY.plusDays(1)).stream()
                        .toList())
                .isNotEqualTo(today);
    }

    @Test
    void rowsAreOrderedByIdAsText() {
        DailyMatches matches = match(market(man("7", 1, 2), woman("007", 1, 2), woman("10", 9, 1)));

        assertThat(matches.stream()).extracting(Match::memberId).containsExactly("007", "10", "7", "7");
        assertThat(matches.of("07")).isEmpty();
    }
}
