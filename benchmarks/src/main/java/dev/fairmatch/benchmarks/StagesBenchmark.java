package dev.fairmatch.benchmarks;

import dev.fairmatch.matching.Combination;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A whole run on typical members under each scorer, selector and mode, on all cores. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 4, time = 2)
public class StagesBenchmark {
    private static final LocalDate DATE = LocalDate.of(2027, 1, 2);

    @Param("50000")
    public int members;

    @Param
    public Mode mode = Mode.MUTUAL;

    @Param({"cosine", "centered", "weighted", "congestion", "two-tower"})
    public String scorer = "cosine";

    @Param({"default", "top-k", "marginal-relevance", "lambda"})
    public String selector = "default";

    private Market market = Market.of(List.of());

    @Setup
    public void generate() {
        market = Market.of(Population.generate(Shape.TYPICAL, members, 0));
    }

    @Benchmark
    public DailyMatches match() {
        return Matchmaker.builder()
                .mode(mode)
                .scorer(scorer())
                .selector(selector())
                .build()
                .match(market, DATE);
    }

    private Scorer scorer() {
        return switch (scorer) {
            case "centered" -> Scorer.cosine().centered();
            case "weighted" -> Scorer.cosine().weighted(Map.of("values", 2.0));
            case "congestion" -> Scorer.congestionAware();
            case "two-tower" ->
                Scorer.twoTower(
                        "towers", member -> tower(member, 0), member -> tower(member, 1), Combination.HARMONIC_MEAN);
            default -> Scorer.cosine();
        };
    }

    private DiversitySelector selector() {
        return switch (selector) {
            case "top-k" -> DiversitySelector.topK();
            case "marginal-relevance" -> DiversitySelector.maximalMarginalRelevance(0.5);
            case "lambda" ->
                choice -> choice.picks().stream()
                        .mapToInt(
                                pick -> Math.abs(pick.age() - choice.candidate().age()))
                        .min()
                        .orElse(0);
            default -> DiversitySelector.bestDiverseSurprise();
        };
    }

    /** A unit vector of the centred traits, with a share of each one's neighbour mixed in. */
    private static double[] tower(Participant member, double share) {
        double[] traits = member.traits().toArray();
        double[] mixed = IntStream.range(0, traits.length)
                .mapToDouble(i -> traits[i] - 55 + share * (traits[(i + 1) % traits.length] - 55))
                .toArray();
        double length = Arrays.stream(mixed).reduce(0, Math::hypot);
        return Arrays.stream(mixed).map(value -> value / length).toArray();
    }
}
