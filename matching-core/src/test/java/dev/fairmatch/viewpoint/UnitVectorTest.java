package dev.fairmatch.viewpoint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.viewpoint.internal.Sketch;
import dev.fairmatch.viewpoint.store.UnitVector;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnitVectorTest {
    private final SplittableRandom random = new SplittableRandom(0);

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4, 7, 384, 1537, 16_000})
    void theScreenPassesAllThatReachAndLittleElse(int dimensions) {
        for (int trial = 0; trial < 50; trial++) {
            UnitVector a = vector(dimensions);
            UnitVector b = vector(dimensions);

            assertThat(new Sketch(a).mayReach(new Sketch(b), a.cosine(b))).isTrue();
            assertThat(new Sketch(a).mayReach(new Sketch(b), a.cosine(b) + 0.01))
                    .isFalse();
            assertThat(a.cosine(a)).isBetween(1 - 1e-6, 1.0);
            assertThat(UnitVector.of(a.toArray())).isEqualTo(a);
        }
    }

    private UnitVector vector(int dimensions) {
        float[] values = new float[dimensions];
        for (int i = 0; i < dimensions; i++) {
            values[i] = random.nextFloat() - 0.1f;
        }
        return UnitVector.of(values);
    }
}
