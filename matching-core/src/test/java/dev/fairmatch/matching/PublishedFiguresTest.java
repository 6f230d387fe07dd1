package dev.fairmatch.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.MersenneTwister;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Expected matches under each ranking, against Tomita and Yokoyama (RecSys 2024; benchmark A) and Su, Bayoumi and Joachims
 * (WWW 2022; benchmark B). A pair has one score here, so only the naive ranking is not the matchmaker's.
 */
class PublishedFiguresTest {
    @Test
    void whenBothSidesBrowse() {
        TwoSides market = new TwoSides(30, 20, 0, 0.5, 1);

        assertThat(market.bothBrowse(market.naive())).isCloseTo(6.097606001793401, within(1e-9));
        assertThat(market.bothBrowse(market.product())).isCloseTo(13.214715194901732, within(1e-9));
        assertThat(market.bothBrowse(market.congestionAware())).isCloseTo(15.447528483780438, within(1e-9));
    }

    /** The last column is not published; it is an independent recomputation. */
    @ParameterizedTest
    @CsvSource({
        "20,0.5,18.7,21.2,23.2232", "50,0.5,50.7,61.4,68.7652", "100,0.5,106.9,131.0,152.7757",
        "200,0.5,220.1,274.3,333.5355", "100,0,156.3,199.9,200.3957", "100,1,92.1,92.1,"
    })
    void whenOneSideAppliesAndTheOtherReplies(
            int size, double crowding, double naive, double product, Double congestionAware) {
        TwoSides market = new TwoSides(size * 3 / 2, size, 621, crowding, 0);

        assertThat(market.leftApplies(market.naive())).isCloseTo(naive, within(0.1));
        assertThat(market.leftApplies(market.product())).isCloseTo(product, within(0.1));
        if (congestionAware != null) {
            assertThat(market.leftApplies(market.congestionAware())).isCloseTo(congestionAware, within(1e-3));
        }
    }

    /** People are numbered from 0, the left side first. A ranking gives each one's rank, from 1, for each of the others. */
    private static final class TwoSides {
        private final int left;
        private final int size;
        private final double[][] likes;

        TwoSides(int left, int right, int seed, double crowding, int popularityOffset) {
            this.left = left;
            this.size = left + right;
            this.likes = new double[size][size];
            // The papers' generator: NumPy's legacy doubles.
            MersenneTwister bits = new MersenneTwister(seed);
            for (int one = 0; one < size; one++) {
                int[] others = othersOf(one);
                for (int place = 0; place < others.length; place++) {
                    double taste = ((bits.nextInt() >>> 5) * 0x1p26 + (bits.nextInt() >>> 6)) / 0x1p53;
                    likes[one][others[place]] = (1 - crowding) * taste
                            + crowding * (1 - (double) place / (others.length - popularityOffset));
                }
            }
        }

        int[][] naive() {
            int[][] ranks = new int[size][size];
            for (int one = 0; one < size; one++) {
                List<Integer> order = byLiking(one);
                for (int place = 0; place < order.size(); place++) {
                    ranks[one][order.get(place)] = place + 1;
                }
            }
            return ranks;
        }

        int[][] product() {
            return rankedBy(Scorer.directed("likes", this::liking, Combination.PRODUCT));
        }

        int[][] congestionAware() {
            return rankedBy(Scorer.congestionAware(Scorer.directed("likes", this::liking, Combination.MEAN), 1));
        }

        double bothBrowse(int[][] ranks) {
            return IntStream.range(0, left)
                    .mapToDouble(i -> Arrays.stream(othersOf(i))
                            .mapToDouble(j -> likes[i][j] / ranks[i][j] * likes[j][i] / ranks[j][i])
                            .sum())
                    .sum();
        }

        double leftApplies(int[][] ranks) {
            double matches = 0;
            for (int j = left; j < size; j++) {
                double[] betterApplicants = new double[left + 1];
                betterApplicants[0] = 1;
                for (int i : byLiking(j)) {
                    double applies = likes[i][j] / ranks[i][j];
                    for (int count = left; count >= 0; count--) {
                        matches += applies * likes[j][i] * betterApplicants[count] / (count + 1);
                        betterApplicants[count] = betterApplicants[count] * (1 - applies)
                                + (count == 0 ? 0 : betterApplicants[count - 1] * applies);
                    }
                }
            }
            return matches;
        }

        private int[][] rankedBy(Scorer scorer) {
            List<Member> members =
                    Members.many(size, i -> i < left ? Members.man("" + i, 1, 1) : Members.woman("" + i, 1, 1));
            int[][] ranks = new int[size][size];
            Matchmaker.builder().scorer(scorer).build().shortlist(Market.of(members), Members.TODAY, size).stream()
                    .forEach(entry -> ranks[Integer.parseInt(entry.memberId())][Integer.parseInt(entry.partnerId())] =
                            entry.rank());
            return ranks;
        }

        private double liking(Participant member, Participant candidate) {
            return likes[Integer.parseInt(member.id())][Integer.parseInt(candidate.id())];
        }

        private List<Integer> byLiking(int one) {
            return Arrays.stream(othersOf(one))
                    .boxed()
                    .sorted(Comparator.comparingDouble(other -> -likes[one][other]))
                    .toList();
        }

        private int[] othersOf(int one) {
            return (one < left ? IntStream.range(left, size) : IntStream.range(0, left)).toArray();
        }
    }
}
