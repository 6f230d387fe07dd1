package dev.fairmatch.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises, on seeded random markets with awkward sizes, ties, several genders, blocks and history. */
class PromisesTest {
    private static final LocalDate TODAY = Members.TODAY;

    /** Cosine, with every eligible pair scored by the scalar function. */
    static final Scorer UNSCREENED = new Scorer() {
        @Override
        public double score(Participant member, Participant candidate) {
            return Scorer.cosine().score(member, candidate);
        }

        @Override
        public PairScores prepare(List<Participant> participants) {
            // Wrapped, so that the run cannot see the vectors.
            PairScores vectors = Scorer.cosine().prepare(participants);
            return (a, b) -> vectors.between(b, a);
        }
    };

    @Property(seed = "1", tries = 250)
    void mutualMatchesKeepEveryPromise(@ForAll long seed) {
        Scenario scenario = new Scenario(seed);
        Audit audit = audit(scenario, scenario.matchmaker());
        int diversePool = Math.max(2, scenario.shortlist * 3 / 10);
        int surprisePool = Math.max(3, scenario.shortlist / 2);

        assertMutualPromises(audit);
        assertThat(audit.outOfOrder()).isEmpty();
        assertThat(audit.outsidePool(Slot.DIVERSE, diversePool)).isEmpty();
        assertThat(audit.outsidePool(Slot.SURPRISE, surprisePool)).isEmpty();
        assertThat(audit.extraBeforeSlot(Slot.DIVERSE, diversePool)).isEmpty();
        assertThat(audit.extraBeforeSlot(Slot.SURPRISE, surprisePool)).isEmpty();
    }

    @Property(seed = "2", tries = 60)
    void noSelectorCanBreakAPromise(@ForAll long seed, @ForAll boolean perverse) {
        Scenario scenario = new Scenario(seed);
        DiversitySelector selector =
                perverse ? choice -> -choice.score() * choice.picks().size() : DiversitySelector.topK();

        assertMutualPromises(audit(scenario, scenario.matchmaker().selector(selector)));
    }

    @Property(seed = "3", tries = 60)
    void oneWayPicksComeFromTheMembersOwnShortlist(@ForAll long seed) {
        Scenario scenario = new Scenario(seed);
        Matchmaker matchmaker = scenario.matchmaker().mode(Mode.ONE_WAY).build();
        DailyMatches matches = matchmaker.match(scenario.market(0), TODAY);
        Shortlists shortlists = matchmaker.shortlist(scenario.market(0), TODAY, scenario.shortlist);
        Audit audit = new Audit(scenario, matches, shortlists);

        assertThat(audit.ineligible()).isEmpty();
        assertThat(audit.overCap()).isEmpty();
        assertThat(audit.outOfOrder()).isEmpty();
        for (Member member : scenario.members) {
            List<String> shortlist = shortlists.of(member.id()).stream()
                    .map(Candidate::partnerId)
                    .toList();
            List<String> picks = Members.partners(matches, member.id());
            assertThat(picks)
                    .hasSize(Math.min(scenario.capOf(member), shortlist.size()))
                    .isSubsetOf(shortlist);
            assertThat(picks.stream().findFirst()).isEqualTo(shortlist.stream().findFirst());
        }
    }

    @Property(seed = "11", tries = 60)
    void combinedLikingsAreScreenedWithoutLoss(@ForAll long seed, @ForAll Combination combination) {
        Scenario scenario = new Scenario(seed);
        Function<Participant, double[]> wants = member ->
                DoubleStream.of(member.traits().toArray()).map(Math::sin).toArray();
        Scorer screened =
                Scorer.twoTower("towers", wants, member -> member.traits().toArray(), combination);
        Scorer unscreened = new Scorer() {
            @Override
            public double score(Participant member, Participant candidate) {
                return screened.score(member, candidate);
            }

            @Override
            public PairScores prepare(List<Participant> participants) {
                PairScores hidden = screened.prepare(participants);
                return (a, b) -> hidden.between(b, a);
            }
        };

        assertThat(scenario.matchmaker().scorer(screened).build().match(scenario.market(0), TODAY).stream()
                        .toList())
                .isEqualTo(scenario.matchmaker().scorer(unscreened).build().match(scenario.market(0), TODAY).stream()
                        .toList());
    }

    @Property(seed = "12", tries = 40)
    void scorersThatLearnFromEveryoneAreRepeatable(@ForAll long seed) {
        Scenario scenario = new Scenario(seed);
        Matchmaker.Builder matchmaker = scenario.matchmaker().scorer(Scorer.congestionAware());

        assertThat(matchmaker.threads(4).build().match(scenario.market(1), TODAY).stream()
                        .toList())
                .isEqualTo(
                        matchmaker
                                .threads(1)
                                .kernel(KernelChoice.PLAIN)
                                .build()
                                .match(scenario.market(2), TODAY)
                                .stream()
                                .toList());
    }

    @Property(seed = "13", tries = 40)
    void anExplanationAccountsForEveryOtherParticipant(@ForAll long seed) {
        Scenario scenario = new Scenario(seed);
        Matchmaker matchmaker = scenario.matchmaker().build();
        Market market = scenario.market(0);
        DailyMatches matches = matchmaker.match(market, TODAY);

        for (Member member : scenario.members.stream().limit(10).toList()) {
            Explanation why = matchmaker.explain(member.id(), market, matches);
            int eligible = why.matches().size() + why.taken() + why.free();
            assertThat(scenario.members)
                    .filteredOn(other -> scenario.mayMeet(member, other))
                    .hasSize(eligible);
            if (why.exclusion().isEmpty()) {
                assertThat(eligible
                                + why.removals().stream()
                                        .mapToInt(Explanation.Removal::candidates)
                                        .sum())
                        .isEqualTo(matches.report().participants() - 1);
                assertThat(Math.min(why.room(), why.free())).isZero();
            }
        }
    }

    @Property(seed = "4", tries = 100)
    void shortlistsHoldTheTrueTopScores(@ForAll long seed) {
        Scenario scenario = new Scenario(seed);

        assertExact(scenario, scenario.matchmaker(), Scenario::cosine, Audit.TOLERANCE);
    }

    @Property(seed = "5", tries = 60)
    void shortlistsAreExactForVectorsOfAnyLengthWithBiases(@ForAll long seed) {
        Scenario scenario = new Scenario(seed);
        // Small whole numbers, so that floats hold them exactly, and lengths differ a hundredfold.
        Function<Member, double[]> wants = member -> new Random(member.id().hashCode() * 31L)
                .ints(3, -9, 10)
                .mapToDouble(n -> n * n * n)
                .toArray();
        Function<Member, double[]> offers = member -> new Random(member.id().hashCode() * 77L)
                .ints(3, -9, 10)
                .asDoubleStream()
                .toArray();
        ToDoubleFunction<Member> bias = member -> member.id().hashCode() % 7 * -500;
        Scorer scorer = VectorScorer.twoWay(
                        "towers", one -> wants.apply(one.member()), one -> offers.apply(one.member()))
                .withBias(one -> bias.applyAsDouble(one.member()));

        assertExact(
                scenario,
                scenario.matchmaker().scorer(scorer),
                (a, b) ->
                        (Scenario.dot(wants.apply(a), offers.apply(b)) + Scenario.dot(wants.apply(b), offers.apply(a)))
                                        / 2
                                + bias.applyAsDouble(a)
                                + bias.applyAsDouble(b),
                0);
    }

    @Property(seed = "6", tries = 100)
    void resultIsTheSameWhateverTheOrderThreadsAndKernel(@ForAll long seed, @ForAll Mode mode) {
        Scenario scenario = new Scenario(seed);
        DailyMatches one = scenario.matchmaker()
                .mode(mode)
                .threads(1)
                .kernel(KernelChoice.PLAIN)
                .build()
                .match(scenario.market(1), TODAY);
        DailyMatches other = scenario.matchmaker().mode(mode).threads(4).build().match(scenario.market(2), TODAY);

        assertThat(List.of(one.report().kernel(), other.report().kernel())).containsExactly("plain", "simd");
        assertThat(one.stream().toList()).isEqualTo(other.stream().toList());
    }

    /** With no tolerance: close calls and ties must go exactly as they do when every pair gets its final score. */
    @Property(seed = "7", tries = 100)
    void screeningNeverChangesAResult(@ForAll long seed) {
        Scenario scenario = new Scenario(seed);

        assertThat(scenario.matchmaker().build().match(scenario.market(0), TODAY).stream()
                        .toList())
                .isEqualTo(scenario.matchmaker().scorer(UNSCREENED).build().match(scenario.market(0), TODAY).stream()
                        .toList());
    }

    /** Large enough that scans guess their thresholds from a sample, and some guess too high. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void guessingThresholdsNeverChangesAResult(long seed) {
        Random random = new Random(seed);
        // With few distinct profiles, pairs are not offered both ways.
        int values = seed % 2 == 0 ? 30 : 8;
        Market market = Market.of(Members.many(
                6000,
                i -> Members.anyone("m" + i, random.nextInt(values), random.nextInt(values), random.nextInt(values))
                        .age(20 + random.nextInt(30))));

        assertThat(Matchmaker.builder().build().shortlist(market, TODAY, 9).stream()
                        .toList())
                .isEqualTo(Matchmaker.builder().scorer(UNSCREENED).build().shortlist(market, TODAY, 9).stream()
                        .toList());
    }

    private static Audit audit(Scenario scenario, Matchmaker.Builder builder) {
        Matchmaker matchmaker = builder.build();
        Market market = scenario.market(0);
        return new Audit(
                scenario, matchmaker.match(market, TODAY), matchmaker.shortlist(market, TODAY, scenario.shortlist));
    }

    private static void assertMutualPromises(Audit audit) {
        assertThat(audit.ineligible()).isEmpty();
        assertThat(audit.wronglyScored()).isEmpty();
        assertThat(audit.oneSided()).isEmpty();
        assertThat(audit.overCap()).isEmpty();
        assertThat(audit.unstable()).isEmpty();
        assertThat(audit.leftWithRoom()).isEmpty();
        assertThat(audit.uncovered()).isEmpty();
    }

    private static void assertExact(
            Scenario scenario, Matchmaker.Builder builder, ToDoubleBiFunction<Member, Member> score, double tolerance) {
        Shortlists shortlists = builder.build().shortlist(scenario.market(0), TODAY, scenario.shortlist);
        for (Member member : scenario.members) {
            Map<String, Double> eligible = scenario.members.stream()
                    .filter(other -> scenario.mayMeet(member, other))
                    .collect(Collectors.toMap(Member::id, other -> score.applyAsDouble(member, other)));
            List<Double> top = eligible.values().stream()
                    .sorted(Comparator.reverseOrder())
                    .limit(scenario.shortlist)
                    .toList();
            List<Candidate> found = shortlists.of(member.id());
            assertThat(found.stream().map(Candidate::partnerId))
                    .hasSameSizeAs(top)
                    .doesNotHaveDuplicates();
            for (Candidate candidate : found) {
                assertThat(candidate.score())
                        .isCloseTo(top.get(candidate.rank() - 1), within(tolerance))
                        .isCloseTo(eligible.get(candidate.partnerId()), within(tolerance));
            }
        }
    }
}
