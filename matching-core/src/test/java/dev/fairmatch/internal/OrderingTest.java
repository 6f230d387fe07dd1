package dev.fairmatch.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class OrderingTest {
    @Property(seed = "1", tries = 200)
    void orderIsAStableSort(@ForAll int[] keys) {
        int[] expected = IntStream.range(0, keys.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> keys[i]))
                .mapToInt(i -> i)
                .toArray();

        assertThat(Order.by(Order.upTo(keys.length), i -> keys[i])).isEqualTo(expected);
    }

    @Property(seed = "2", tries = 30)
    void greedyTakesWhatOneFullSortWould(@ForAll long seed, @ForAll @IntRange(max = 30_000) int count) {
        Random random = new Random(seed);
        int[] major = random.ints(count, -20, 20).toArray();
        int[] minor = random.ints(count, 0, 500).toArray();
        int[] groups = random.ints(count, 0, count / 3 + 1).toArray();
        Set<Integer> filled = new HashSet<>();
        List<Integer> expected = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> major[i]).thenComparingInt(i -> minor[i]))
                .filter(i -> filled.add(groups[i]))
                .toList();

        filled.clear();
        List<Integer> taken = new ArrayList<>();
        new Greedy(new Workers(ForkJoinPool.commonPool(), 2), i -> major[i], i -> minor[i])
                .run(count, i -> !filled.contains(groups[i]), i -> {
                    filled.add(groups[i]);
                    taken.add(i);
                });

        assertThat(taken).isEqualTo(expected);
    }
}
