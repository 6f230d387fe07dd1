package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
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

    /**
     * Whether a pair's score can change with who else takes part, as when {@link #prepare} learns from them. A search for one
     * member then loads everyone. False by default.
     */
    default boolean dependsOnEveryone() {
        return false;
    }

    /** The cosine of the angle between two members' traits, from -1 to 1. The default. */
    static CosineScorer cosine() {
        return new CosineScorer(false, new TreeMap<>());
    }

    /** Centred cosine, made {@linkplain CongestionScorer congestion-aware} at a temperature of 0.02. */
    static CongestionScorer congestionAware() {
        return congestionAware(cosine().centered(), 0.02);
    }

    /** See {@link CongestionScorer}.  */
    static CongestionScorer congestionAware(Scorer base, double temperature) {
        return new CongestionScorer(base, temperature);
    }

    /** Combines each member's liking for the other. The function is called both ways for every eligible pair. */
    static Scorer directed(String name, ToDoubleBiFunction<Participant, Participant> liking, Combination combination) {
        return new DirectedScorer(
                Require.text(name, "name"),
                Require.present(liking, "liking"),
                Require.present(combination, "combination"));
    }

    /** Combines the likings {@code query(a)·key(b)} and {@code query(b)·key(a)}, on the kernels. See {@link VectorScorer} for the limits. */
    static Scorer twoTower(
            String name,
            Function<Participant, double[]> query,
            Function<Participant, double[]> key,
            Combination combination) {
        return new TwoTowerScorer(
                Require.text(name, "name"),
                new VectorScores.Form(Require.present(query, "query"), Require.present(key, "key"), false, member -> 0),
                Require.present(combination, "combination"));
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
