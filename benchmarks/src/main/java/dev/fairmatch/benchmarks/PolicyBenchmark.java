package dev.fairmatch.benchmarks;

import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.store.SettlementStore;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Planning one tick: reading the backlogs, ordering them, and asking the policy. Sellers have three items each on average,
 * and there is capacity for half.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx4g")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class PolicyBenchmark {
    @Param({"10", "1000", "10000", "100000", "1000000"})
    public int sellers;

    @Param({"id", "seller-cap", "round-robin", "fair-share"})
    public String policy = "id";

    private Supplier<Object> plan = List::of;

    @Setup
    public void record() {
        FairnessPolicy measured = FairnessPolicy.builtIn(policy).orElseThrow();
        AtomicReference<List<Grant>> grants = new AtomicReference<>(List.of());
        // An explanation builds the same view as a tick, and commits nothing, so it can be repeated.
        FairnessPolicy planning = tick -> {
            grants.set(measured.allocate(tick));
            return List.of();
        };
        Settlement settlement = Settlement.builder(SettlementStore.inMemory(), new Capacity(sellers / 2, 3))
                .policy(planning)
                .build();
        Random random = new Random(0);
        IntStream.range(0, 3 * sellers).forEach(number -> settlement.record(Backlogs.sale(number, sellers, 0, random)));
        plan = () -> List.of(settlement.explain("seller-0", Backlogs.FIRST_DAY), grants);
    }

    @Benchmark
    public Object plan() {
        return plan.get();
    }
}
