package dev.fairmatch.matching;

import java.util.function.BiPredicate;

/** A lambda with a name. */
record NamedFilter(String name, BiPredicate<Participant, Participant> test) implements CandidateFilter {
    @Override
    public boolean allows(Participant member, Participant candidate) {
        return test.test(member, candidate);
    }
}
