package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** See {@link DiversitySelector#maximalMarginalRelevance(double)}. */
record MarginalRelevance(double weight, String measure, ToDoubleBiFunction<Participant, Participant> similarity)
        implements DiversitySelector {
    MarginalRelevance {
        if (!(weight >= 0 && weight <= 1)) {
            throw new IllegalArgumentException("the weight must be from 0 to 1, was " + weight);
        }
        Require.present(similarity, "similarity");
    }

    @Override
    public String name() {
        return "marginal-relevance";
    }

    @Override
    public String fingerprint() {
        return name() + " " + weight + " by " + measure;
    }

    @Override
    public double appeal(Choice choice) {
        List<Participant> picks = choice.picks();
        double closest = picks.isEmpty() ? 0 : Double.NEGATIVE_INFINITY;
        for (Participant pick : picks) {
            closest = Math.max(closest, similarity.applyAsDouble(choice.candidate(), pick));
        }
        return weight * choice.score() - (1 - weight) * closest;
    }
}
