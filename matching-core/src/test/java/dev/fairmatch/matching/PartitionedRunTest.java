package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PartitionedRunTest {
    private final Random random = new Random(1);

    /** The first third are young, and have only a few candidates each. */
    private final Market market = Market.of(Members.many(
            1500,
            number -> (number % 2 == 0
                            ? Members.man("m" + number, random.nextDouble(), random.nextDouble())
                            : Members.woman("m" + number, random.nextDouble(), random.nextDouble()))
                    .age(number < 500 ? 20 + number / 20 : 60)
                    .minAge(number < 500 ? 20 + number / 20 : 60)
                    .maxAge(number < 500 ? 20 + number / 20 : 60)));

    @Property(seed = "1", tries = 80)
    void anySplitGivesTheMatchesOfOneMachine(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int count, @ForAll Mode mode) {
        Scenario scenario = new Scenario(seed);
        Scorer scorer = seed % 4 == 0 ? Scorer.congestionAware(Scorer.cosine(), 0.05) : Scorer.cosine();
        Matchmaker.Builder settings = scenario.matchmaker().scorer(scorer).mode(mode);
        Matchmaker manager = settings.build();
        PartitionedRun worker =
                settings.kernel(KernelChoice.PLAIN).threads(1).build().partition(scenario.market(1), TODAY, count);
        List<byte[]> backwardsWithARepeat = IntStream.rangeClosed(0, count)
                .parallel()
                .mapToObj(i -> worker.score((count - i) % count))
                .toList();

        DailyMatches merged =
                manager.partition(scenario.market(2), TODAY, count).allocate(backwardsWithARepeat);

        assertThat(merged.stream().toList())
                .isEqualTo(manager.match(scenario.market(3), TODAY).stream().toList());
    }

    @Test
    void partitionsHaveAboutAsManyPairsEach() {
        Set<List<Participant>> asked = ConcurrentHashMap.newKeySet();
        Scorer recording = (member, candidate) -> {
            asked.add(List.of(member, candidate));
            return 0;
        };
        PartitionedRun run = Matchmaker.builder().scorer(recording).build().partition(market, TODAY, 4);

        int[] pairs = IntStream.range(0, 4)
                .map(partition -> {
                    asked.clear();
                    run.score(partition);
                    return asked.size();
                })
                .sorted()
                .toArray();

        assertThat(pairs[3]).isLessThan(pairs[0] * 11 / 10);
    }

    @Test
    void whateverChangesAResultChangesTheFingerprint() {
        List<PartitionedRun> runs = List.of(
                Matchmaker.builder().build().partition(market, TODAY, 2),
                Matchmaker.builder().build().partition(market, TODAY, 3),
                Matchmaker.builder().build().partition(market, TODAY.plusDays(1), 2),
                Matchmaker.builder()
                        .build()
                        .partition(market.toBuilder().block("m2", "m3").build(), TODAY, 2),
                Matchmaker.builder().scorer((a, b) -> 1).build().partition(market, TODAY, 2),
                Matchmaker.builder().scorer((a, b) -> 2).build().partition(market, TODAY, 2),
                Matchmaker.builder().filter((a, b) -> true).build().partition(market, TODAY, 2),
                Matchmaker.builder()
                        .filter((a, b) -> !a.id().endsWith("77"))
                        .build()
                        .partition(market, TODAY, 2));

        assertThat(runs).extracting(PartitionedRun::fingerprint).doesNotHaveDuplicates();
    }

    @Test
    void missingDamagedAndForeignPartitionsAreRefused() {
        PartitionedRun run = Matchmaker.builder().build().partition(market, TODAY, 2);
        byte[] first = run.score(0);
        byte[] damaged = run.score(1);
        damaged[damaged.length / 2] ^= 1;
        byte[] foreign =
                Matchmaker.builder().seed(1).build().partition(market, TODAY, 2).score(1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> run.allocate(List.of(first)))
                .withMessage("partition 1 of 2 is missing");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run.allocate(List.of(first, damaged)))
                .withMessageContaining("damaged");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run.allocate(List.of(first, foreign)))
                .withMessageContaining("partition 1 was scored for another run");
    }
}
