package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Markets large enough for pilots, guessed thresholds and the coarse sieve, none of which may change a result. */
class LargeMarketTest {
    private static final CandidateFilter CHOOSY = (member, candidate) ->
            Math.floorMod(member.id().hashCode() + candidate.id().hashCode(), 3) > 0;

    @Test
    void guessesLeaveTheShortlistsThatScoringEveryPairGives() {
        Market market = market(6000, 3);
        Matchmaker.Builder settings = Matchmaker.builder().filter(CHOOSY);

        List<Candidate> simd =
                settings.build().shortlist(market, TODAY, 9).stream().toList();
        List<Candidate> plain = settings.kernel(KernelChoice.PLAIN).build().shortlist(market, TODAY, 9).stream()
                .toList();
        List<Candidate> everyPair =
                settings.scorer(PromisesTest.UNSCREENED).build().shortlist(market, TODAY, 9).stream()
                        .toList();

        assertThat(simd).isEqualTo(everyPair).isEqualTo(plain);
    }

    @Test
    void theCoarseSieveAndPartitionsGiveThePlainKernelsMatches() {
        Market market = market(30_000, 12);
        Matchmaker.Builder settings = Matchmaker.builder().filter(CHOOSY).mode(Mode.ONE_WAY);
        PartitionedRun run = settings.build().partition(market, TODAY, 3);

        DailyMatches whole = settings.build().match(market, TODAY);
        DailyMatches inParts =
                run.allocate(IntStream.range(0, 3).mapToObj(run::score).toList());
        DailyMatches plain = settings.kernel(KernelChoice.PLAIN).build().match(market, TODAY);

        assertThat(whole.stream().toList())
                .isEqualTo(plain.stream().toList())
                .isEqualTo(inParts.stream().toList());
    }

    @Test
    void aLongHistoryBarsItsPairsAndLeavesTheSameMatchesOnAnyThreads() {
        // Each has met their top 20. Shortlists of one run out at once, so that the best round takes several passes.
        Market firstDay = market(12_000, 3);
        Market.Builder market = firstDay.toBuilder();
        Set<List<String>> met = new HashSet<>();
        Matchmaker.builder().build().shortlist(firstDay, TODAY, 20).stream().forEach(pair -> {
            market.introduction(pair.memberId(), pair.partnerId(), TODAY.minusDays(1), IntroductionStatus.PENDING);
            met.add(List.of(pair.memberId(), pair.partnerId()));
        });
        Matchmaker.Builder settings = Matchmaker.builder().perMember(1);

        List<Match> rescanned = settings.shortlist(1).threads(3).build().match(market.build(), TODAY).stream()
                .toList();
        List<Match> alone = settings.shortlist(30).threads(1).build().match(market.build(), TODAY).stream()
                .toList();

        assertThat(rescanned)
                .hasSizeGreaterThan(11_000)
                .noneMatch(match -> met.contains(List.of(match.memberId(), match.partnerId())))
                .isEqualTo(alone);
    }

    @Test
    void aLambdaScorerIsAskedOnceEachWayForAPair() {
        LongAdder calls = new LongAdder();
        Scorer counting = (member, candidate) -> {
            calls.increment();
            return member.traits().cosine(candidate.traits());
        };

        Shortlists lists = Matchmaker.builder().scorer(counting).build().shortlist(market(400, 1), TODAY, 1);

        // The score in each row of the result is asked for again.
        assertThat(calls.sum()).isEqualTo(2 * (200 * 200 + lists.stream().count()));
    }

    @Test
    void aDepthFarBeyondTheCandidatesGivesTheSameWholeLists() {
        Market market = market(60, 1);
        for (Scorer scorer : List.of(Scorer.cosine(), PromisesTest.UNSCREENED)) {
            Matchmaker matchmaker = Matchmaker.builder().scorer(scorer).build();

            assertThat(matchmaker.shortlist(market, TODAY, 1000).stream().toList())
                    .hasSize(60 * 30)
                    .isEqualTo(matchmaker.shortlist(market, TODAY, 30).stream().toList());
        }
    }

    @Test
    void fewProfilesLeaveTheMatchesThatScoringEveryPairGives() {
        List<Member> members = market(3000, 8).members();
        Market twins = Market.of(Members.many(
                members.size(),
                number -> members.get(number).toBuilder()
                        .traits(members.get(number * 7 % 5).traits().orElseThrow())));

        assertMatchesAsIfUnscreened(twins, Matchmaker.builder().filter(CHOOSY));
    }

    @Test
    void groupsOfEverySizeGiveTheMatchesOfAFilterThatSeesEachPair() {
        // From one group of a third of all members down to groups of two, and more of them than a table of answers
        // could hold.
        List<Member> members = market(24_000, 8).members();
        int[] cities = IntStream.range(0, members.size())
                .map(number -> number < 2000 ? 0 : number < 4000 ? number / 400 : number / 2)
                .toArray();
        Market market = Market.of(Members.many(
                members.size(), number -> members.get(number).toBuilder().attribute("city", cities[number])));
        CandidateFilter byPair =
                (a, b) -> a.member().attributes().equals(b.member().attributes());

        assertThat(
                        Matchmaker.builder()
                                .filter(CandidateFilter.sameGroup("city"))
                                .build()
                                .shortlist(market, TODAY, 9)
                                .stream()
                                .toList())
                .isEqualTo(Matchmaker.builder().filter(byPair).build().shortlist(market, TODAY, 9).stream()
                        .toList());
    }

    private static void assertMatchesAsIfUnscreened(Market market, Matchmaker.Builder settings) {
        List<Match> screened = settings.build().match(market, TODAY).stream().toList();

        assertThat(screened)
                .isNotEmpty()
                .isEqualTo(settings.scorer(PromisesTest.UNSCREENED).build().match(market, TODAY).stream()
                        .toList());
    }

    private static Market market(int size, int ages) {
        Random random = new Random(size);
        return Market.of(Members.many(size, number -> {
            double[] traits = random.doubles(7, 10, 100).toArray();
            return (number % 2 == 0 ? Members.man("m" + number, traits) : Members.woman("m" + number, traits))
                    .age(20 + random.nextInt(ages));
        }));
    }
}
