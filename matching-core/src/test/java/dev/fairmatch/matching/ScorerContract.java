package dev.fairmatch.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** What must hold for every scorer. Extend it, and supply the scorer; of a congestion-aware one, its base. */
public abstract class ScorerContract extends StageContract<Scorer> {
    @Test
    void givesEachPairOneFiniteScore() {
        List<Participant> participants = participants();
        PairScores scores = stage().prepare(participants);

        for (Pair pair : pairsAmong(participants)) {
            assertThat(scores.between(pair.a(), pair.b()))
                    .as("the score of %s, each way", pair)
                    .isFinite()
                    .isEqualTo(scores.between(pair.b(), pair.a()));
        }
    }

    @Test
    void isSymmetricIfItSaysSo() {
        Scorer scorer = stage();
        // One that learns from everyone need not be able to score a pair alone.
        if (scorer.isSymmetric() && !scorer.dependsOnEveryone()) {
            for (Pair pair : pairsAmong(participants())) {
                double score = scorer.score(pair.member(), pair.candidate());
                // A run allows for a difference in rounding.
                assertThat(scorer.score(pair.candidate(), pair.member()))
                        .as("the score of %s, swapped", pair)
                        .isCloseTo(score, within(1e-9 * Math.max(1, Math.abs(score))));
            }
        }
    }

    @Test
    void ignoresWhoElseTakesPartUnlessItSaysOtherwise() {
        if (!stage().dependsOnEveryone()) {
            List<Participant> everyone = participants();
            int absent = everyone.size() / 2;
            List<Participant> some = everyone.subList(absent, everyone.size());
            PairScores amongEveryone = stage().prepare(everyone);
            PairScores amongSome = stage().prepare(some);

            for (Pair pair : pairsAmong(some)) {
                assertThat(amongSome.between(pair.a(), pair.b()))
                        .as("the score of %s among fewer members; see dependsOnEveryone()", pair)
                        .isEqualTo(amongEveryone.between(absent + pair.a(), absent + pair.b()));
            }
        }
    }

    @Override
    final Matchmaker.Builder matchmakerWith(Scorer scorer) {
        return Matchmaker.builder().scorer(scorer);
    }

    @Override
    final BiFunction<Integer, Integer, ?> answersOf(Scorer scorer, List<Participant> participants) {
        return scorer.prepare(participants)::between;
    }
}
