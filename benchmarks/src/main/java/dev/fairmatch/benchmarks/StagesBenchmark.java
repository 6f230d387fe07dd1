package dev.fairmatch.benchmarks;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.TimeUnit;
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

/** A whole run on typical members under each selector and mode, on all cores. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 4, time = 2)
public class SelectorBenchmark {
    private static final LocalDate DATE = LocalDate.of(2027, 1, 2);

    @Param("50000")
    public int members;

    @Param
    public Mode mode = Mode.MUTUAL;

    private Market market = Market.of(List.of());

    @Setup
    public void generate() {
        market = Market.of(Population.generate(Shape.TYPICAL, members, 0));
    }

    @Benchmark
    public DailyMatches bestDiverseSurprise() {
        return match(DiversitySelector.bestDiverseSurprise());
    }

    @Benchmark
    public DailyMatches topK() {
        return match(DiversitySelector.topK());
    }

    /** A host's lambda, which reads the members and their picks. */
    @Benchmark
    public DailyMatches lambda() {
        return match(choice -> choice.picks().stream()
                .mapToInt(pick -> Math.abs(pick.age() - choice.candidate().age()))
                .min()
                .orElse(0));
    }

    private DailyMatches match(DiversitySelector selector) {
        return Matchmaker.builder().mode(mode).selector(selector).build().match(market, DATE);
    }
}
