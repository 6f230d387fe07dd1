package dev.fairmatch.benchmarks;

import dev.fairmatch.internal.vector.Vectors;
import dev.fairmatch.matching.KernelChoice;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Shortlists;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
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

/** The hot path: top-9 shortlists on one thread, where everyone is eligible for everyone. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 4, time = 2)
public class ScoringBenchmark {
    private static final LocalDate DATE = LocalDate.of(2027, 1, 2);
    private static final int TOP = 9;

    @Param({"2000", "20000"})
    public int members;

    private Market market = Market.of(List.of());

    @Setup
    public void generate() {
        market = Market.of(Population.generate(Shape.OPEN, members, 0));
    }

    /** What a host would write first: a dot product per pair, and a heap per member. */
    @Benchmark
    public List<PriorityQueue<Scored>> naive() {
        double[][] units = market.members().stream()
                .map(member -> Vectors.unit(member.traits().orElseThrow().toArray()))
                .toArray(double[][]::new);
        List<PriorityQueue<Scored>> lists = new ArrayList<>();
        for (int member = 0; member < units.length; member++) {
            PriorityQueue<Scored> top = new PriorityQueue<>(Comparator.comparingDouble(Scored::score));
            for (int candidate = 0; candidate < units.length; candidate++) {
                double score = 0;
                for (int i = 0; i < units[member].length; i++) {
                    score += units[member][i] * units[candidate][i];
                }
                if (candidate != member
                        && (top.size() < TOP || score > top.element().score())) {
                    top.add(new Scored(candidate, score));
                    if (top.size() > TOP) {
                        top.remove();
                    }
                }
            }
            lists.add(top);
        }
        return lists;
    }

    @Benchmark
    public Shortlists plain() {
        return shortlists(KernelChoice.PLAIN);
    }

    @Benchmark
    public Shortlists simd() {
        Shortlists shortlists = shortlists(KernelChoice.AUTO);
        if (!shortlists.report().kernel().equals("simd")) {
            throw new IllegalStateException("this JVM does not run the SIMD kernel");
        }
        return shortlists;
    }

    private Shortlists shortlists(KernelChoice kernel) {
        return Matchmaker.builder().kernel(kernel).threads(1).build().shortlist(market, DATE, TOP);
    }

    /** An entry on a naive shortlist. */
    public record Scored(int candidate, double score) {}
}
