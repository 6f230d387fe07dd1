package dev.fairmatch.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** What must hold for every filter. Extend it, supply the filter, and describe members so that it passes only some. */
public abstract class CandidateFilterContract extends StageContract<CandidateFilter> {
    @Test
    void passesSomeOfTheSampleAndNotOthers() {
        CandidateFilter filter = stage();

        assertThat(pairsAmong(participants()).stream()
                        .map(pair -> filter.allows(pair.member(), pair.candidate()))
                        .distinct())
                .as("the filter's answers; override describe() or members() so that it gives both")
                .containsExactlyInAnyOrder(true, false);
    }

    @Test
    void itsGroupsRuleOutNobodyWhomItAllows() {
        CandidateFilter filter = stage();

        filter.groups()
                .ifPresent(groups -> assertThat(pairsAmong(participants()).stream()
                                .filter(pair -> filter.allows(pair.member(), pair.candidate()))
                                .filter(pair -> !groups.allows(pair.member(), pair.candidate()))
                                .limit(3))
                        .as("pairs that the filter allows, and its groups() do not")
                        .isEmpty());
    }

    @Override
    final Matchmaker.Builder matchmakerWith(CandidateFilter filter) {
        return Matchmaker.builder().filter(filter);
    }

    @Override
    final BiFunction<Integer, Integer, ?> answersOf(CandidateFilter filter, List<Participant> participants) {
        return (a, b) -> filter.allows(participants.get(a), participants.get(b));
    }
}
