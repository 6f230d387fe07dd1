package dev.fairmatch.benchmarks.quality;

import dev.fairmatch.matching.PairScores;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The reference for congestion-aware scoring: plain proportional fitting over every eligible pair, all held in memory. */
final class FullFit {
    private static final int ROUNDS = 300;

    private FullFit() {}

    /** Centred cosine with the fitted biases. It knows only the gender and age filters. */
    static Scorer of(List<Participant> members, double temperature) {
        PairScores centred = Scorer.cosine().centered().prepare(members);
        int[][] partners = IntStream.range(0, members.size())
                .parallel()
                .mapToObj(a -> IntStream.range(0, members.size())
                        .filter(b -> a != b
                                && wants(members.get(a), members.get(b))
                                && wants(members.get(b), members.get(a)))
                        .toArray())
                .toArray(int[][]::new);
        double[][] weights = IntStream.range(0, members.size())
                .parallel()
                .mapToObj(a -> Arrays.stream(partners[a])
                        .mapToDouble(b -> Math.exp(centred.between(a, b) / temperature))
                        .toArray())
                .toArray(double[][]::new);
        double[] factors = DoubleStream.generate(() -> 1).limit(members.size()).toArray();
        for (int round = 0; round < ROUNDS; round++) {
            for (int a = 0; a < factors.length; a++) {
                double sum = 0;
                for (int i = 0; i < partners[a].length; i++) {
                    sum += weights[a][i] * factors[partners[a][i]];
                }
                factors[a] = 2 / (Math.hypot(sum, 2) + sum);
            }
        }
        double[] biases = Arrays.stream(factors)
                .map(factor -> temperature * Math.log(factor))
                .toArray();
        return new Scorer() {
            @Override
            public double score(Participant member, Participant candidate) {
                throw new UnsupportedOperationException("it is prepared already");
            }

            @Override
            public PairScores prepare(List<Participant> same) {
                return (a, b) -> centred.between(a, b) + (biases[a] + biases[b]);
            }
        };
    }

    private static boolean wants(Participant member, Participant candidate) {
        return member.minAge() <= candidate.age()
                && candidate.age() <= member.maxAge()
                && member.seeks().includes(candidate.gender());
    }
}
