package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static dev.fairmatch.matching.Members.anyone;
import static dev.fairmatch.matching.Members.market;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInStagesTest {
    @Test
    void centringTellsAllLowFromAllHighAndGivesTheAverageMemberZero() {
        Market market = market(anyone("low", 0.1, 0.1), anyone("mid", 0.2, 0.2), anyone("high", 0.3, 0.3))
                .build();

        assertThat(scoresOf("low", market, Scorer.cosine()).get("high")).isCloseTo(1, within(1e-6));
        assertThat(scoresOf("low", market, Scorer.cosine().centered()).get("high"))
                .isCloseTo(-1, within(1e-6));
        assertThat(scoresOf("mid", market, Scorer.cosine().centered()).values()).containsOnly(0.0);
    }

    @Test
    void aWeightOfTwoCountsATraitTwiceAndATraitsOwnWeightBeatsItsGroups() {
        TraitSet set = TraitSet.named(List.of("openness", "extraversion", "power"));
        Market weighted = market(
                        anyone("a", 1, 1).traits(set.of(10, 70, 40)),
                        anyone("b", 1, 1).traits(set.of(90, 20, 30)))
                .build();
        Market repeated =
                market(anyone("a", 10, 10, 40), anyone("b", 90, 90, 30)).build();

        assertThat(scoresOf("a", weighted, Scorer.cosine().weighted(Map.of("ocean", 0.0, "openness", 2.0)))
                        .get("b"))
                .isCloseTo(scoresOf("a", repeated, Scorer.cosine()).get("b"), within(1e-6));
        assertThatThrownBy(() -> scoresOf("a", weighted, Scorer.cosine().weighted(Map.of("attachment", 2.0))))
                .isInstanceOf(StageException.class)
                .hasMessageContaining("'attachment' has a weight");
    }

    @ParameterizedTest
    @CsvSource({"MEAN,0.5,-0.5", "MINIMUM,0.2,-0.8", "PRODUCT,0.16,0", "GEOMETRIC_MEAN,0.4,0", "HARMONIC_MEAN,0.32,0"})
    void twoLikingsCombineAndTwoDislikesNeverMakeAFit(Combination combination, double ofLikes, double ofDislikes) {
        Market market = market(anyone("a", 0.2, 1), anyone("b", 0.8, 1)).build();
        Function<Double, Scorer> towers = sign -> Scorer.twoTower(
                "towers",
                member -> new double[] {sign},
                member -> new double[] {member.traits().get(0)},
                combination);

        assertThat(scoresOf("a", market, towers.apply(1.0)).get("b")).isCloseTo(ofLikes, within(1e-6));
        assertThat(scoresOf("a", market, towers.apply(-1.0)).get("b")).isCloseTo(ofDislikes, within(1e-6));
        assertThatThrownBy(() -> scoresOf(
                        "a",
                        market,
                        Scorer.directed("broken", (a, b) -> a.id().equals("a") ? Double.NaN : -1, combination)))
                .isInstanceOf(StageException.class);
    }

    @Test
    void marginalRelevancePassesOverANearCopy() {
        Map<String, Double> relevance = Map.of("A", 0.90, "A2", 0.89, "B", 0.70, "C", 0.65);
        Market.Builder market = market(Members.man("me", 1, 1));
        relevance.keySet().forEach(id -> market.member(Members.woman(id, 1, 1).build()));
        Matchmaker matchmaker = Matchmaker.builder()
                .mode(Mode.ONE_WAY)
                .scorer(Scorer.symmetric("relevance", (a, b) -> relevance.get(a.id().equals("me") ? b.id() : a.id())))
                .selector(DiversitySelector.maximalMarginalRelevance(
                        0.5, "initials", (a, b) -> a.id().charAt(0) == b.id().charAt(0) ? 0.99 : 0.30))
                .build();

        assertThat(Members.partners(matchmaker.match(market.build(), TODAY), "me"))
                .containsExactly("A", "B", "C");
    }

    @Test
    void theCosineOfTraitsHoldsAtAnyScale() {
        TraitSet plane = TraitSet.numbered(2);

        assertThat(List.of(1e-300, 1.0, 1e300))
                .allSatisfy(scale -> assertThat(plane.of(3 * scale, 4 * scale).cosine(plane.of(scale, 0)))
                        .isCloseTo(0.6, within(1e-12)));
        assertThat(plane.of(0, 0).cosine(plane.of(1, 0))).isZero();
    }

    @Test
    void aPayingMemberGetsFive() {
        Market.Builder market = market(Members.woman("paying", 1, 1).maxMatches(5), Members.woman("free", 1, 1));
        DailyMatches matches = Members.match(market.members(Members.many(9, i -> Members.man("m" + i, 1, i))));

        assertThat(matches.of("paying")).hasSize(5);
        assertThat(matches.of("free")).hasSize(3);
        Market many = market(Members.woman("paying", 1, 1).maxMatches(50))
                .members(Members.many(60, i -> Members.man("m" + i, 1, i)))
                .build();
        assertThat(Matchmaker.builder()
                        .mode(Mode.ONE_WAY)
                        .build()
                        .match(many, TODAY)
                        .of("paying"))
                .hasSize(50);
    }

    @Test
    void theSameGroupIsByNameAndThoseWithNoneAreOneMore() {
        Market market = market(
                        anyone("a", 1, 1).attribute("city", 5),
                        anyone("b", 1, 1).attribute("city", 5L),
                        anyone("c", 1, 1).attribute("city", ""),
                        anyone("d", 1, 1),
                        anyone("e", 1, 1))
                .build();

        assertThat(Matchmaker.builder().filter(CandidateFilter.sameGroup("city")).build().match(market, TODAY).stream()
                        .map(match -> match.memberId() + match.partnerId()))
                .containsExactly("ab", "ba", "de", "ed");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 3, 80})
    void skippingDistrictsLosesNobodyWithinReach(double spreadDegrees) {
        Random random = new Random(1);
        List<Member> members = Members.many(9000, i -> {
            Member.Builder member =
                    anyone("m" + i, Members.at(random.nextDouble(90))).age(20 + i % 40);
            if (i % 100 > 0) {
                member.location(
                        i % 7 + random.nextDouble(spreadDegrees),
                        Math.IEEEremainder(178 + i % 5 + random.nextDouble(spreadDegrees), 360));
                member.maxKm(i % 20 == 1 ? Double.POSITIVE_INFINITY : random.nextDouble(100));
            }
            return member;
        });
        Shortlists shortlists = Matchmaker.builder().build().shortlist(Market.of(members), TODAY, 1000);

        assertThat(members.subList(0, 250))
                .allSatisfy(member -> assertThat(shortlists.of(member.id()))
                        .extracting(Candidate::partnerId)
                        .containsExactlyInAnyOrderElementsOf(members.stream()
                                .filter(other -> !other.equals(member)
                                        && Math.abs(other.ageOn(TODAY) - member.ageOn(TODAY)) <= 5)
                                .filter(other ->
                                        Members.isWithinReach(member, other) && Members.isWithinReach(other, member))
                                .map(Member::id)
                                .toList()));
    }

    @ParameterizedTest
    @CsvSource({"400,0.01", "5000,0.15"})
    void congestionGivesEachMemberChancesThatAddUpToOne(int count, double meanError) {
        Random random = new Random(2);
        Market market = Market.of(
                Members.many(count, i -> anyone("m" + i, random.doubles(4).toArray())));
        Matchmaker.Builder matchmaker = Matchmaker.builder().scorer(Scorer.congestionAware());
        Shortlists lists = matchmaker.threads(4).build().shortlist(market, TODAY, 400);

        assertThat(market.members().stream()
                        .mapToDouble(member -> Math.abs(1
                                - lists.of(member.id()).stream()
                                        .mapToDouble(one -> Math.exp(one.score()
                                                / Scorer.congestionAware().temperature()))
                                        .sum()))
                        .average()
                        .orElseThrow())
                .isLessThan(meanError);
        assertThat(matchmaker.threads(1).kernel(KernelChoice.PLAIN).build().shortlistOf("m0", market, TODAY, 400))
                .isEqualTo(lists.of("m0"));
        assertThatThrownBy(() -> scoresOf("m0", market, Scorer.congestionAware(Scorer.cosine(), 1e-4)))
                .hasMessageContaining("temperature");
    }

    @Test
    void anExplanationNamesTheTraitsAndWhatRemovedEveryoneElse() {
        Market market = market(
                        Members.woman("me", 10, 20, 30, 40).location(0, 0).maxKm(50),
                        Members.man("match", 10, 25, 90, 0).location(0, 0.4),
                        Members.woman("woman", 1, 1, 1, 1),
                        Members.man("old", 1, 1, 1, 1).age(60),
                        Members.man("wantsOlder", 1, 1, 1, 1).minAge(33),
                        Members.man("far", 1, 1, 1, 1).location(0, 0.5),
                        Members.man("blocker", 1, 1, 1, 1).location(0, 0),
                        Members.man("minor", 1, 1, 1, 1).age(17))
                .block("blocker", "me")
                .build();
        Matchmaker matchmaker = Matchmaker.builder().build();
        DailyMatches matches = matchmaker.match(market, TODAY);

        Explanation why = matchmaker.explain("me", market, matches);

        assertThat(why.matches().get(0).agree())
                .extracting(Explanation.TraitPair::trait)
                .containsExactly("0", "1");
        assertThat(why.matches().get(0).differ())
                .containsExactly(new Explanation.TraitPair("2", 30, 90), new Explanation.TraitPair("3", 40, 0));
        assertThat(why.room()).isEqualTo(2);
        assertThat(why.removals())
                .extracting(
                        Explanation.Removal::filter, Explanation.Removal::candidates, Explanation.Removal::byTheirSide)
                .containsExactly(
                        tuple("gender", 1, 0),
                        tuple("age", 2, 1),
                        tuple("distance", 1, 0),
                        tuple("blocks", 1, 0),
                        tuple("history", 0, 0));
        assertThat(matchmaker.explain("minor", market, matches).exclusion()).contains(Exclusion.UNDER_AGE);
    }

    private static Map<String, Double> scoresOf(String id, Market market, Scorer scorer) {
        return Matchmaker.builder().scorer(scorer).build().shortlistOf(id, market, TODAY, 1000).stream()
                .collect(Collectors.toMap(Candidate::partnerId, Candidate::score));
    }
}
