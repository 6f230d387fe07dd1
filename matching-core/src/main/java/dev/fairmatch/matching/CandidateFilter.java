package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import dev.fairmatch.matching.internal.snapshot.GroupTable;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Decides whether one member may be shown another. A filter looks one way, and a pair must pass it both ways. No
 * shortage ever relaxes a filter.
 *
 * <p>The gender, age, distance, block and history filters always apply. A host's filter is asked only about pairs that passed
 * those and, with a {@link VectorScorer}, that score well enough to matter. One that rejects nearly everyone is asked
 * about nearly everyone; write it as a {@link GroupFilter} if you can.
 */
@FunctionalInterface
public interface CandidateFilter extends Stage {
    /** Whether {@code member} may be shown {@code candidate}. */
    boolean allows(Participant member, Participant candidate);

    /**
     * A coarser filter that this one never overrules, with which a run skips whole groups unscored. A filter on
     * shared languages, say, might return one on sets of them. By default there is none.
     */
    default Optional<GroupFilter<?, ?>> groups() {
        return Optional.empty();
    }

    /** Passes members whose attributes of this name read the same, such as a city. Those who lack it are one more group. */
    static CandidateFilter sameGroup(String attribute) {
        Function<Participant, String> group = member -> member.attribute(attribute, Object.class)
                .map(value -> "=" + value)
                .orElse("");
        return new GroupFilter<>("same " + Require.text(attribute, "attribute"), group, group, GroupTable.SAME);
    }

    /** Gives a lambda a name for errors and fingerprints. */
    static CandidateFilter named(String name, BiPredicate<Participant, Participant> allows) {
        return new NamedFilter(Require.text(name, "name"), Require.present(allows, "allows"));
    }
}
