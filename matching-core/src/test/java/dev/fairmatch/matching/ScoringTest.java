package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static dev.fairmatch.matching.Members.anyone;
import static dev.fairmatch.matching.Members.market;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringTest {
    @Test
    void cosineNeverPassesOne() {
        double[] tenths = new double[1536];
        Arrays.fill(tenths, 0.1);
        Market market = market(
                        anyone("A", tenths),
                        anyone("same", tenths),
                        anyone("opposite", Arrays.stream(tenths).map(x -> -x).toArray()))
                .build();

        List<Candidate> list =
                Matchmaker.builder().build().shortlist(market, TODAY, 2).of("A");

        assertThat(list.get(0).score()).isBetween(1 - 1e-6, 1.0);
        assertThat(list.get(1).score()).isBetween(-1.0, -1 + 1e-6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-320, 1e-200, 1, 1e200, 4e307})
    void cosineIgnoresScale(double scale) {
        assertThat(scoreOf(Scorer.cosine(), anyone("A", 3 * scale, 4 * scale), anyone("B", 1, 0)))
                .isCloseTo(0.6, within(1e-6));
    }

    @Test
    void aZeroVectorScoresZero() {
        assertThat(scoreOf(Scorer.cosine(), anyone("A", 0, 0), anyone("B", 1, 2)))
                .isZero();
    }

    @Test
    void aDotProductKeepsLengthsAndAddsBothBiases() {
        Scorer scorer =
                VectorScorer.dotProduct("dot", one -> one.traits().toArray()).withBias(one -> one.age());

        assertThat(scoreOf(
                        scorer, anyone("A", 3, 4).age(30), anyone("B", 10, 20).age(31)))
                .isEqualTo(110 + 61);
    }

    @Test
    void aLambdaIsAskedBothWaysAndAveraged() {
        assertThat(scoreOf(
                        (member, candidate) -> candidate.age(),
                        anyone("A", 1, 2).age(30),
                        anyone("B", 1, 2).age(33)))
                .isEqualTo(31.5);
    }

    @Test
    void oceanDistanceUsesOnlyOceanTraitsWhereThereAreAny() {
        TraitSet mixed = TraitSet.named(List.of("power", "neuroticism", "openness"));
        TraitSet other = TraitSet.numbered(3);

        assertThat(mixed.of(0, 0, 0).oceanDistance(mixed.of(12, 3, 4))).isEqualTo(5);
        assertThat(other.of(0, 0, 0).oceanDistance(other.of(12, 3, 4))).isEqualTo(13);
    }

    private static double scoreOf(Scorer scorer, Member.Builder a, Member.Builder b) {
        return Matchmaker.builder()
                .scorer(scorer)
                .build()
                .match(market(a, b).build(), TODAY)
                .of("A")
                .get(0)
                .score();
    }
}
