package dev.fairmatch.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What must hold for every selector. Extend it, and supply the selector. */
public abstract class DiversitySelectorContract extends StageContract<DiversitySelector> {
    @Test
    void declaresTheSameDistinctSlotsEachTime() {
        for (int shortlist : List.of(1, 2, 30, 1000)) {
            for (int cap : List.of(1, 2, 3, 10)) {
                assertThat(stage().slots(shortlist, cap))
                        .as("the slots for a shortlist of %d and a cap of %d", shortlist, cap)
                        .isEqualTo(stage().slots(shortlist, cap))
                        .extracting(Slot::name)
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void givesAFiniteAppealEvenToAMemberWithNoPicksYet() {
        List<Participant> participants = participants();
        BiFunction<Integer, Integer, Double> appeal = answersOf(stage(), participants);

        for (Pair pair : pairsAmong(participants)) {
            assertThat(appeal.apply(pair.a(), pair.b()))
                    .as("the appeal of %s", pair)
                    .isFinite();
        }
    }

    @Override
    final Matchmaker.Builder matchmakerWith(DiversitySelector selector) {
        return Matchmaker.builder().selector(selector);
    }

    /** Each pair gets one of the slots, and up to two earlier picks. */
    @Override
    final BiFunction<Integer, Integer, Double> answersOf(DiversitySelector selector, List<Participant> participants) {
        List<Slot> slots = selector.slots(30, 3);
        assertThat(slots).as("the slots for a shortlist of 30 and a cap of 3").isNotEmpty();
        return (a, b) -> {
            Random random = new Random((long) a * participants.size() + b);
            List<Participant> picks = IntStream.range(0, participants.size())
                    .filter(other -> other != a && other != b)
                    .limit(random.nextInt(3))
                    .mapToObj(participants::get)
                    .toList();
            Slot slot = slots.get(random.nextInt(slots.size()));
            return selector.appeal(
                    new SampleChoice(slot, participants.get(a), participants.get(b), picks, random.nextDouble()));
        };
    }

    private record SampleChoice(
            Slot slot, Participant member, Participant candidate, List<Participant> picks, double luck)
            implements Choice {
        @Override
        public double score() {
            return member.traits().cosine(candidate.traits());
        }

        @Override
        public Optional<Participant> best() {
            return picks.stream().findFirst();
        }

        @Override
        public double distanceFromBest() {
            return best().map(best -> best.traits().oceanDistance(candidate.traits()))
                    .orElse(0.0);
        }
    }
}
