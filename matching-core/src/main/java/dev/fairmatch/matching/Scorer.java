package dev.fairmatch.matching;

import java.util.List;
import java.util.function.ToDoubleBiFunction;

/**
 * Says how well two members fit; higher is better. A pair has one score, so a scorer is asked both ways and the answers
 * are averaged, unless it is declared symmetric.
 *
 * <p>A lambda is called for every eligible pair, on all threads. A {@link VectorScorer} is far faster.
 */
@FunctionalInterface
public interface Scorer extends Stage {
    /** How much {@code member} would like {@code candidate}. Anything but a finite number fails the run. */
    double score(Participant member, Participant candidate);

    /** Whether swapping the two never changes the score, so that one call is enough. False by default. */
    default boolean isSymmetric() {
        return false;
    }

    /**
     * Called once per run; the run then uses only what this returns. Override it to learn from the whole population
     * first. To stay on the fast path, end by returning what a {@link VectorScorer} prepares for the same list.
     *
     * @param participants everyone in the run, in the order of their ids
     */
    default PairScores prepare(List<Participant> participants) {
        if (isSymmetric()) {
            // Asked in a fixed order, so that a difference in rounding cannot give a pair two scores.
            return (a, b) -> score(participants.get(Math.min(a, b)), participants.get(Math.max(a, b)));
        }
        return (a, b) -> score(participants.get(a), participants.get(b)) / 2
                + score(participants.get(b), participants.get(a)) / 2;
    }

    /** The cosine of the angle between two members' traits, from -1 to 1. The default. */
    static Scorer cosine() {
        return VectorScorer.cosine("cosine", participant -> participant.traits().toArray());
    }

    /** Gives a lambda a name for errors and fingerprints. */
    static Scorer named(String name, ToDoubleBiFunction<Participant, Participant> score) {
        return new NamedScorer(Require.text(name, "name"), Require.present(score, "score"), false);
    }

    /** Names a lambda and declares it symmetric, which halves the calls. */
    static Scorer symmetric(String name, ToDoubleBiFunction<Participant, Participant> score) {
        return new NamedScorer(Require.text(name, "name"), Require.present(score, "score"), true);
    }
}
