package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Fills the slots that follow a member's best match.
 *
 * <p>Slots are filled one after another. In one-way mode a member takes the candidate in the slot's pool who appeals
 * most. In mutual mode both sides' appeal is added and pairs are taken from the highest sum down, members with nothing
 * first. A selector cannot break a promise: it only orders pairs that are already allowed.
 */
@FunctionalInterface
public interface DiversitySelector extends Stage {
    /** How much the candidate appeals for the slot; higher is better. Anything but a finite number fails the run. */
    double appeal(Choice choice);

    /**
     * The slots after {@code best}, in the order in which they are filled, with distinct names. By default they are
     * {@code pick-2}, {@code pick-3} and so on up to the cap, and each draws on the whole shortlist.
     *
     * @param shortlist the length of a shortlist; a larger pool is cut to it
     * @param cap the most matches that any member may have
     */
    default List<Slot> slots(int shortlist, int cap) {
        return IntStream.rangeClosed(2, cap)
                .mapToObj(place -> new Slot("pick-" + place, shortlist))
                .toList();
    }

    /**
     * The default. {@code diverse} is whoever in the top 30% of the shortlist (at least two places) is farthest from the
     * best match by {@link Traits#oceanDistance}. {@code surprise} is drawn from the top 50% (at least three places).
     */
    static DiversitySelector bestDiverseSurprise() {
        return new BestDiverseSurprise();
    }

    /** Fills every slot by score alone. */
    static DiversitySelector topK() {
        return named("top-k", Choice::score);
    }

    /**
     * Fills each slot by {@code weight × score - (1 - weight) × similarity}, where the similarity is the highest {@link
     * Traits#cosine} between the candidate and any pick so far (Carbonell and Goldstein, 1998).
     *
     * @param weight from 0, for variety alone, to 1, for score alone
     */
    static DiversitySelector maximalMarginalRelevance(double weight) {
        return maximalMarginalRelevance(
                weight, "cosine", (one, other) -> one.traits().cosine(other.traits()));
    }

    /** The same with the host's own named similarity of two candidates, which should have the scale of the scores. */
    static DiversitySelector maximalMarginalRelevance(
            double weight, String name, ToDoubleBiFunction<Participant, Participant> similarity) {
        return new MarginalRelevance(weight, Require.text(name, "name"), similarity);
    }

    /** Gives a lambda a name for errors and fingerprints. */
    static DiversitySelector named(String name, ToDoubleFunction<Choice> appeal) {
        return new NamedSelector(Require.text(name, "name"), Require.present(appeal, "appeal"));
    }
}
