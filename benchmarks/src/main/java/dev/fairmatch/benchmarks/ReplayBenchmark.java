package dev.fairmatch.benchmarks;

import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.replay.History;
import dev.fairmatch.settlement.replay.Replay;
import dev.fairmatch.settlement.replay.ReplayResult;
import java.math.BigDecimal;
import java.util.Random;
import java.util.concurrent.TimeUnit;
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

/** Replaying 50 items per seller that arrive over 100 days, with capacity for four fifths of a day's, in a 1 GB heap. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx1g")
@Warmup(iterations = 1)
@Measurement(iterations = 2)
public class ReplayBenchmark {
    private static final int DAYS = 100;

    @Param({"10000", "100000"})
    public int sellers;

    @Param({"id", "seller-cap", "round-robin", "fair-share"})
    public String policy = "id";

    private History history = History.builder().build();

    @Setup
    public void generate() {
        History.Builder builder = History.builder();
        Random random = new Random(0);
        int items = 50 * sellers;
        for (int number = 0; number < items; number++) {
            builder.add(number, Backlogs.sale(number, sellers, number / (items / DAYS), random));
        }
        history = builder.build();
    }

    @Benchmark
    public ReplayResult replay() {
        return Replay.of(history, new Capacity(sellers / 10, 4))
                .withFeePercent(new BigDecimal("1.5"))
                .run(FairnessPolicy.builtIn(policy).orElseThrow());
    }
}
