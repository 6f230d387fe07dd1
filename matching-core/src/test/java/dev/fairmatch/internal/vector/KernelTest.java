package dev.fairmatch.internal.vector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;

class KernelTest {
    private static final int[] LANES = {1, 2, 15, 16, 17, 31, 32, 33, 65, 1023, 1025, 2100};
    private static final int[] DIMENSIONS = {1, 2, 3, 4, 5, 17, 19, 384, 2048};

    @Test
    void theVectorApiIsUsedWhenTheJvmOffersIt() {
        assertThat(Kernel.fastest().name()).isEqualTo("simd");
    }

    @Property(seed = "1", tries = 200)
    void reportsExactlyTheLanesThatReachAThresholdToWithinTheMargin(@ForAll long seed, @ForAll boolean plain) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int dimensions = DIMENSIONS[random.nextInt(DIMENSIONS.length)];
        int lanes = LANES[random.nextInt(dimensions > 19 ? 9 : LANES.length)];
        Vectors vectors = new Vectors(gaussians(random, lanes * dimensions), dimensions);
        float[] biases = gaussians(random, lanes);
        Sieve sieve =
                (plain ? Kernel.plain() : Kernel.fastest()).pack(vectors, biases, Order.upTo(lanes), Workers.alone());
        int struck = random.nextInt(2 * lanes);
        if (struck < lanes) {
            sieve.strike(struck);
        }
        float[] own = new float[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            own[lane] =
                    lane != struck && random.nextInt(20) == 0 ? (float) random.nextGaussian() : Float.POSITIVE_INFINITY;
            sieve.setThreshold(lane, own[lane]);
        }
        int[] rows = random.ints(1 + random.nextInt(9), 0, lanes).toArray();
        int[] places = IntStream.range(0, rows.length)
                .filter(place -> random.nextInt(5) > 0)
                .toArray();
        Askers askers = new Askers(vectors, rows);
        IntStream.range(0, rows.length)
                .filter(place -> random.nextBoolean())
                .forEach(place -> askers.raiseThreshold(place, random.nextGaussian()));
        int from = random.nextInt(lanes);
        int to = from + 1 + random.nextInt(lanes - from);
        int meanRun = 1 << random.nextInt(1, 12);
        int[] inRuns = IntStream.range(from, to)
                .filter(lane -> random.nextInt(meanRun) > 0)
                .toArray();
        Runs runs = runsOf(inRuns);

        Map<List<Integer>, Float> reported = new HashMap<>();
        sieve.screen(
                        askers,
                        (place, lane, score) -> assertThat(reported.put(List.of(place, lane), score))
                                .isNull())
                .over(places, runs);

        for (int place : places) {
            for (int lane : inRuns) {
                double exact = vectors.dot(rows[place], vectors, lane) + biases[lane];
                double margin = Kernel.margin(
                        dimensions, vectors.length(rows[place]) * vectors.length(lane) + Math.abs(biases[lane]));
                float threshold = Math.min(askers.threshold(place), own[lane]);
                Float score = lane == struck ? null : reported.remove(List.of(place, lane));
                if (score != null) {
                    assertThat((double) score).isCloseTo(exact, within(margin)).isGreaterThanOrEqualTo(threshold);
                } else if (lane != struck) {
                    assertThat(exact).isLessThan(threshold + margin);
                }
            }
        }
        assertThat(reported)
                .as("lanes that are struck, out of range or for other askers")
                .isEmpty();
    }

    @Property(seed = "2", tries = 150)
    void aCoarseSieveMissesNoLaneThatReachesAThreshold(@ForAll long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int dimensions = DIMENSIONS[random.nextInt(DIMENSIONS.length - 1)];
        int lanes = LANES[random.nextInt(dimensions > 19 ? 9 : LANES.length)];
        Vectors units = units(random, lanes, dimensions, Math.pow(10, random.nextInt(-6, 2)));
        Sieve sieve = Kernel.fastest().packCoarsely(units, Workers.alone()).orElseThrow();
        int[] rows = random.ints(1 + random.nextInt(9), 0, lanes).toArray();
        // Thresholds that some pair only just reaches.
        float[] own = new float[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            own[lane] = random.nextInt(4) > 0 ? Float.POSITIVE_INFINITY : (float) units.dot(rows[0], units, lane);
            sieve.setThreshold(lane, own[lane]);
        }
        Askers askers = new Askers(units, rows)
                .raisedTo(row -> random.nextInt(4) > 0
                        ? units.dot(row, units, random.nextInt(lanes))
                        : Double.NEGATIVE_INFINITY);
        int[] inRuns =
                IntStream.range(0, lanes).filter(lane -> random.nextInt(5) > 0).toArray();
        Runs runs = runsOf(inRuns);

        Map<List<Integer>, Float> reported = new HashMap<>();
        sieve.screen(
                        askers,
                        (place, lane, score) -> assertThat(reported.put(List.of(place, lane), score))
                                .isNull())
                .over(Order.upTo(rows.length), runs);

        for (int place = 0; place < rows.length; place++) {
            for (int lane : inRuns) {
                double exact = units.dot(rows[place], units, lane);
                Float score = reported.remove(List.of(place, lane));
                if (score == null) {
                    assertThat((float) exact).isLessThan(Math.min(askers.threshold(place), own[lane]));
                } else {
                    assertThat((double) score).isCloseTo(exact, within(Kernel.margin(dimensions, 1)));
                }
            }
        }
        assertThat(reported).as("lanes outside the runs").isEmpty();
    }

    @Test
    void aCoarseSieveRulesOutMostOfWhatFallsShort() {
        Vectors units = units(new Random(1), 2000, 19, 1);
        Askers askers = new Askers(units, Order.upTo(100)).raisedTo(row -> 1);
        Runs runs = new Runs();
        runs.cover(100, 2000);
        int[] reported = {0};

        Kernel.fastest()
                .packCoarsely(units, Workers.alone())
                .orElseThrow()
                .screen(askers, (place, lane, score) -> reported[0]++)
                .over(Order.upTo(100), runs);

        assertThat(reported[0]).isLessThan(100 * 1900 / 100);
    }

    @Test
    void everySamplersPeaksRiseWithTheScores() {
        Vectors units = units(new Random(2), 1024, 19, 1);
        Runs runs = runsOf(Order.upTo(1024));
        int[] rows = Order.upTo(200);
        double[] expected = IntStream.of(rows)
                .mapToDouble(row -> IntStream.range(0, 1024)
                        .mapToDouble(lane -> units.dot(row, units, lane))
                        .sorted()
                        .skip(1000)
                        .average()
                        .orElseThrow())
                .toArray();

        for (Sieve sieve : List.of(
                Kernel.plain().pack(units, new float[1024], Order.upTo(1024), Workers.alone()),
                Kernel.fastest().pack(units, new float[1024], Order.upTo(1024), Workers.alone()),
                Kernel.fastest().packCoarsely(units, Workers.alone()).orElseThrow())) {
            Sieve.Sampler sampler = sieve.sampler(new Askers(units, rows));
            assertThat(sampler.meanPeak(0)).isNaN();
            sampler.sample(rows, runs);
            double[] peaks = IntStream.of(rows).mapToDouble(sampler::meanPeak).toArray();
            assertThat(new PearsonsCorrelation().correlation(peaks, expected)).isGreaterThan(0.9);
        }
    }

    private static Runs runsOf(int[] lanes) {
        Runs runs = new Runs();
        IntStream.of(lanes).forEach(lane -> runs.cover(lane, lane + 1));
        return runs;
    }

    /** A cluster, tight or loose, with a few zero vectors and a few on the far side, whose closeness wraps around. */
    private static Vectors units(Random random, int count, int dimensions, double spread) {
        float[] values = new float[count * dimensions];
        for (int row = 0; row < count; row++) {
            int side = random.nextInt(1500) == 0 ? random.nextInt(-1, 1) : 1;
            double[] unit = Vectors.unit(random.doubles(dimensions)
                    .map(noise -> side * (1 + spread * (noise - 0.5)))
                    .toArray());
            for (int i = 0; i < dimensions; i++) {
                values[row * dimensions + i] = (float) unit[i];
            }
        }
        return new Vectors(values, dimensions);
    }

    private static float[] gaussians(Random random, int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return values;
    }
}
