package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * A filter that needs only the member's <em>wish</em> and the candidate's <em>kind</em>, each drawn from few values. A
 * run asks once per wish and kind, and never scores the pairs that are ruled out. The gender and age filters work so.
 *
 * <p>Wishes and kinds must be immutable, with {@code equals} and {@code hashCode}. Past 2<sup>26</sup> combinations of
 * them, a run asks pair by pair instead, with the same result.
 *
 * @param wish what a member asks for, such as an age window
 * @param kind what a candidate is, such as an age; neighbours in its order should be wished for together
 * @param accepts whether a wish covers a kind
 */
public record GroupFilter<W, K extends Comparable<? super K>>(
        String name, Function<Participant, W> wish, Function<Participant, K> kind, BiPredicate<W, K> accepts)
        implements CandidateFilter {
    public GroupFilter {
        Require.text(name, "name");
        Require.present(wish, "wish");
        Require.present(kind, "kind");
        Require.present(accepts, "accepts");
    }

    @Override
    public boolean allows(Participant member, Participant candidate) {
        return accepts.test(wish.apply(member), kind.apply(candidate));
    }

    @Override
    public Optional<GroupFilter<?, ?>> groups() {
        return Optional.of(this);
    }
}
